/* Wraps the translation of each class that does little in a tick, and has it compiled for size. */
#pragma clang attribute push(__attribute__((minsize)), apply_to = function)
#include COMPACT_CLASS
#pragma clang attribute pop
#undef COMPACT_CLASS
