# The parts of the core, and what every build of it shares.
C_FLAGS := -std=c11 -Icore -Icore/include -Wall -Wextra -Wpedantic -Wconversion -Wshadow
CORE_LIBS := -lm -lutf8proc

FORMAT := $(sort $(wildcard core/format/*.c))
READER := $(FORMAT) core/ribbon/ribbon.c core/model/model.c core/bloom/view.c core/lexicon/open.c \
  core/lexicon/anchors.c $(sort $(wildcard core/filter/*.c core/network/*.c core/spellings/*.c))
ESTIMATOR := $(READER) core/text/code.c core/text/text.c core/text/readings.c core/lexicon/add.c \
  $(sort $(wildcard core/costs/*.c core/estimate/*.c core/match/*.c core/scripts/*.c))
CHECKER := $(ESTIMATOR) core/lexicon/terms.c $(sort $(wildcard core/verdict/*.c))
BUILDER := $(READER) core/ribbon/solve.c $(sort $(wildcard core/build/*.c))
CORE := $(sort $(wildcard core/*/*.c))

# Files $(1), and the project's headers that the C files among them include.
with-headers = $(sort $(1) $(if $(filter %.c,$(1)),$(filter %.h, \
  $(shell $(CC) $(C_FLAGS) -MM $(filter %.c,$(1))))))

# Compiles one source with compiler $(1) and flags $(2), and notes its headers for the next run.
define compile
@mkdir -p $(@D)
$(1) $(C_FLAGS) $(2) -MMD -MP -c $< -o $@
endef
-include $(shell find build -type f -name '*.d' 2>/dev/null)
