# Compiles the DOS player: TeaVM's C for the engine, and our own beneath it. The top Makefile includes this.

# It must be Clang. TeaVM counts on arguments being evaluated from left to right, and on x86 GCC goes the other way.
DOS_CC := clang --target=i686-linux-gnu -nostdlibinc -isystem /usr/i686-linux-gnu/include
DOS_BINUTILS := i686-linux-gnu-
DOS_PACKAGES := clang binutils-i686-linux-gnu libc6-dev-i386-cross
DOS_CAN_BE_BUILT := $(shell ($(DOS_CC) -E -include setjmp.h -xc /dev/null && $(DOS_BINUTILS)ld -v) >/dev/null 2>&1 && echo yes)

DOS_C := game/dos/src/main/c
DOS_OUT := game/dos/target
DOS_OBJECTS := $(patsubst $(DOS_C)/%,$(DOS_OUT)/%.o,$(sort $(wildcard $(DOS_C)/*.c $(DOS_C)/*.s))) $(DOS_OUT)/engine.o

# Java's numbers wrap, and TeaVM reaches an object through pointers of many types.
DOS_FLAGS := -std=gnu11 -march=i486 -mregparm=3 -O2 -fwrapv -fno-strict-aliasing -fno-pic -fno-stack-protector \
    -fomit-frame-pointer -fno-asynchronous-unwind-tables -fno-math-errno -mstack-alignment=4 \
    -ffunction-sections -fdata-sections -D_GNU_SOURCE -iquote $(DOS_C) -idirafter $(DOS_OUT)/c
DOS_WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Werror

# TeaVM leaves room for 9,000 kinds of array, which is over a megabyte.
$(DOS_OUT)/engine.o: $(DOS_OUT)/c/all.c game/dos/engine.awk $(wildcard $(DOS_C)/*.h)
	sed -i 's/POOL_CAPACITY .*/POOL_CAPACITY 512/' $(DOS_OUT)/c/arrayclass_gen.h
	awk -v CALL_SITES=$(DOS_OUT)/c/callsites.c -f game/dos/engine.awk $< $< >$(DOS_OUT)/c/engine.c
	$(DOS_CC) $(DOS_FLAGS) -Wno-everything -include replaced.h -include translated.h -c $(DOS_OUT)/c/engine.c -o $@

# Without -ffreestanding, the compiler would write the C library's functions as calls to themselves.
$(DOS_OUT)/%.c.o: $(DOS_C)/%.c $(DOS_OUT)/c/all.c $(wildcard $(DOS_C)/*.h)
	$(DOS_CC) $(DOS_FLAGS) $(DOS_WARNINGS) -ffreestanding -c $< -o $@

$(DOS_OUT)/%.s.o: $(DOS_C)/%.s $(DOS_OUT)/c/all.c
	$(DOS_BINUTILS)as --fatal-warnings $< -o $@

$(DOS_OUT)/player.bin: $(DOS_OBJECTS) $(DOS_C)/player.ld
	$(DOS_BINUTILS)ld --gc-sections --no-warn-rwx-segments -T $(DOS_C)/player.ld $(DOS_OBJECTS) -o $(DOS_OUT)/player.elf
	$(DOS_BINUTILS)objcopy -O binary $(DOS_OUT)/player.elf $@
