/* The functions that the engine imports. The Java class Pc documents them. */
#pragma once

#include <stdint.h>

static inline int32_t pc_in(int32_t port) {
    uint8_t value;
    __asm__ volatile("inb %w1, %0" : "=a"(value) : "Nd"(port));
    return value;
}

static inline void pc_out(int32_t port, int32_t value) {
    __asm__ volatile("outb %b0, %w1" : : "a"(value), "Nd"(port));
}

static inline void pc_out_word(int32_t port, int32_t word) {
    __asm__ volatile("outw %w0, %w1" : : "a"(word), "Nd"(port));
}

void pc_interrupt(int32_t vector, int32_t *registers);
int32_t pc_buffer(void);
int32_t pc_psp(void);
int32_t pc_path(void);
int32_t pc_player_bytes(void);
int32_t pc_next_scan_code(void);
void pc_enter_graphics(void);
void pc_leave_graphics(void);
_Noreturn void pc_exit(int32_t level);

void video_write(int32_t offset, int32_t pitch, const int8_t *source, int32_t from, int32_t source_pitch, int32_t step,
                 int32_t count, int32_t rows);
void video_fill(int32_t offset, int32_t count, int32_t value);
void video_copy(int32_t from, int32_t source_pitch, int32_t to, int32_t pitch, int32_t count, int32_t rows);

int64_t timer_counts(void);
int32_t timer_ticks_due(void);
void timer_await_tick(int32_t ticks);
void beam_release(void);
void beam_await_retrace(void);
void beam_set_color(int32_t line, int32_t entry, int32_t color);
int32_t joystick_read(int32_t axes, int32_t *counts);

int32_t sound_start(int32_t port, int32_t irq, int32_t dma, int32_t high_dma);
void sound_queue(const int16_t *samples, int32_t frames);

void heap_when_full(void *function);
void heap_work(void);
int32_t heap_spare_bytes(void);
