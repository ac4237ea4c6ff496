#ifndef PWS_EXPORT_H
#define PWS_EXPORT_H

/* Makes the function that follows an export of the WebAssembly module. */
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name)))
#else
#define EXPORT(name)
#endif

#endif
