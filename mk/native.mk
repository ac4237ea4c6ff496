# The core as a C library. `make install` needs a C compiler, xxHash's header and utf8proc.
CFLAGS ?= -O3
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
PKGDATADIR := $(PREFIX)/share/pwsieve

# package.json has the one copy of the version, which the command reads too.
VERSION := $(shell sed -n 's/^  "version": "\(.*\)",$$/\1/p' package.json)
SONAME := libpwsieve.so.1
NATIVE_OBJECTS := $(CORE:%.c=build/native/%.o)
NATIVE := build/native/libpwsieve.a build/native/$(SONAME)

.PHONY: native native-packages install uninstall
native: $(NATIVE)

native-packages:
	@$(CC) $(CPPFLAGS) -include xxhash.h -include utf8proc.h -E -xc /dev/null >/dev/null 2>&1 \
	  || scripts/need-packages gcc libc6-dev libxxhash-dev libutf8proc-dev

build/native/%.o: %.c mk/core.mk | native-packages
	$(call compile,$(CC),$(CPPFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden)

build/native/libpwsieve.a: $(NATIVE_OBJECTS)
	rm -f $@
	$(AR) qcs $@ $^

# A program finds the data from the library's path, so it stands in build/ as it will under PREFIX.
build/native/$(SONAME): $(NATIVE_OBJECTS) | build/share/pwsieve
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) -Wl,--no-undefined $^ $(CORE_LIBS) -o $@

# Installs the files of folder $(1), with their notice and licences, in folder $(2).
define install-filters
install -d '$(2)/licenses'
install -m 644 $(1)/*.pwsf $(1)/NOTICE.md '$(2)'
install -m 644 $(1)/licenses/* '$(2)/licenses'
endef

# Installs all the data in folder $(1). `pwsieve unpack` writes the same files.
define install-data
$(call install-filters,filters/presets,$(1))
$(call install-filters,filters/languages,$(1)/languages)
install -d '$(1)/messages'
install -m 644 js/locales/messages/*.json '$(1)/messages'
endef

build/share/pwsieve: $(wildcard filters/presets/*.pwsf filters/languages/*.pwsf js/locales/messages/*)
	@$(call install-data,$@)
	@touch $@

install: $(NATIVE)
	install -d '$(DESTDIR)$(INCLUDEDIR)/pwsieve' '$(DESTDIR)$(LIBDIR)/pkgconfig'
	install -m 644 core/include/*.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 core/include/pwsieve/*.h '$(DESTDIR)$(INCLUDEDIR)/pwsieve'
	install -m 644 $(NATIVE) '$(DESTDIR)$(LIBDIR)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libpwsieve.so'
	printf '%s\n' 'prefix=$(PREFIX)' \
	  'libdir=$(LIBDIR:$(PREFIX)/%=$${prefix}/%)' \
	  'includedir=$(INCLUDEDIR:$(PREFIX)/%=$${prefix}/%)' \
	  'pkgdatadir=$${prefix}/share/pwsieve' '' \
	  'Name: pwsieve' \
	  'Description: A weak-password check over compact filters, and Bloom filters' \
	  'Version: $(VERSION)' \
	  'Cflags: -I$${includedir}' \
	  'Libs: -L$${libdir} -lpwsieve' \
	  'Libs.private: $(CORE_LIBS)' >'$(DESTDIR)$(LIBDIR)/pkgconfig/pwsieve.pc'
	chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/pwsieve.pc'
	$(call install-data,$(DESTDIR)$(PKGDATADIR))

uninstall:
	rm -rf '$(DESTDIR)$(INCLUDEDIR)/pwsieve' '$(DESTDIR)$(PKGDATADIR)'
	rm -f '$(DESTDIR)$(INCLUDEDIR)/pwsieve.h' '$(DESTDIR)$(LIBDIR)/pkgconfig/pwsieve.pc' \
	  $(foreach name,libpwsieve.a libpwsieve.so $(SONAME),'$(DESTDIR)$(LIBDIR)/$(name)')
