/* What the player's C files share. natives.h has what the engine calls. */
#pragma once

#include "natives.h"

#include <stdbool.h>

/* Error levels, as nib's own. */
enum { LEVEL_UNABLE = 2, LEVEL_BUG = 3 };

enum { PIC_MASTER = 0x20, PIC_SLAVE = 0xA0, PIC_END_OF_INTERRUPT = 0x20 };

enum { BUFFER_BYTES = 0x4000 };

/* In the timer's counts. */
enum { TICK = 17024 };

struct registers {
    uint32_t eax, ebx, ecx, edx, ds, flags;
};

/* The start of the real-mode part, in boot.s. */
struct boot {
    struct registers registers;
    uint32_t target;
    uint32_t memory_bytes;
    const uint32_t *first_table;
    uint16_t psp;
    uint16_t buffer_segment;
    uint16_t path_offset, path_segment;
    uint8_t irq_vectors[2];
    volatile uint8_t key_count;
    volatile uint8_t keys[256];
};

extern struct boot *boot;

/* From player.ld. The heap begins at the top of the stack. */
extern char image_base[], stack_top[], player_bytes[];

static inline uint32_t disable_interrupts(void) {
    uint32_t flags;
    __asm__ volatile("pushfl; popl %0; cli" : "=r"(flags) : : "memory");
    return flags;
}

static inline void restore_interrupts(uint32_t flags) {
    __asm__ volatile("pushl %0; popfl" : : "r"(flags) : "memory", "cc");
}

/* Reads the first page, which the compiler would take for a null pointer's. */
static inline uint32_t peek(uint32_t address) {
    uint32_t value;
    __asm__ volatile("movl (%1), %0" : "=r"(value) : "r"(address) : "memory");
    return value;
}

/* Runs a real-mode interrupt's handler while the timer's own waits. */
void call_handler(int vector, struct registers *registers);

/* Puts the machine back as it was found, prints the message, and returns to DOS. */
_Noreturn void quit(int level, const char *message);

/* All with interrupts off. While the timer is lent, its interrupt is the BIOS's. */
void timer_start(void);
void timer_lend(void);
void timer_take_back(void);
void timer_stop(void);
void timer_interrupt(void);

void sound_keep_up(void);
void sound_stop(void);

void heap_start(char *start, uint32_t bytes);
