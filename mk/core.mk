# The parts of the core, and what every build of it shares.
C_FLAGS := -std=c11 -Icore -Icore/include -Wall -Wextra -Wpedantic -Wconversion -Wshadow
CORE_LIBS := -lm -lutf8proc

# The C files in these folders of core/.
sources = $(sort $(wildcard $(1:%=core/%/*.c)))

FORMAT := $(call sources,filter/format)
READER := $(FORMAT) core/filter/ribbon/ribbon.c core/filter/bloom/view.c \
  $(call sources,$(addprefix filter/,model lexicon network spellings read))
ESTIMATOR := $(READER) $(call sources,$(addprefix estimate/,alphabets costs text match search))
CHECKER := $(ESTIMATOR) $(call sources,$(addprefix estimate/,terms explain verdict))
BUILDER := $(READER) core/filter/ribbon/solve.c $(call sources,filter/build)
CORE := $(call sources,filter/* estimate/* lists native)

# Files $(1), and the project's headers that the C files among them include.
with-headers = $(sort $(1) $(if $(filter %.c,$(1)),$(filter %.h, \
  $(shell $(CC) $(C_FLAGS) -MM $(filter %.c,$(1))))))

# Compiles one source with compiler $(1) and flags $(2), and notes its headers for the next run.
define compile
@mkdir -p $(@D)
$(1) $(C_FLAGS) $(2) -MMD -MP -c $< -o $@
endef
-include $(shell find build -type f -name '*.d' 2>/dev/null)
