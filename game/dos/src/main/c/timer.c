/*
 * The clock, and an interrupt that follows the beam. A VGA has no interrupt that can be relied on, so the timer is set
 * to go off just before each retrace and each raster effect's line, and only the last moment is polled for. The
 * game runs in between, and a frame that it is too slow to draw still gets its raster effects.
 *
 * The timer's channel 0 is both the alarm and the clock, and times are in its counts, 1,193,182 a second. Channel 2
 * would make a simpler clock, but starting it puts a step into DOSBox's sound.
 */
#include "pc.h"

enum { COUNTER = 0x40, CONTROL = 0x43, LATCH = 0x00, COUNT_ONCE = 0x30, COUNT_AGAIN = 0x34, SQUARE_WAVE = 0x36 };
enum { DAC_INDEX = 0x3C8, DAC_DATA = 0x3C9, STATUS = 0x3DA, BLANKED = 1, IN_RETRACE = 8 };
enum { JOYSTICK = 0x201, JOYSTICK_PATIENCE = 3000 };

enum { BIOS_TICK = 0x10000, BIOS_TICKS = 0x46C, TIMER_BIOS = 0x08 };
enum { FRAME_LINES = 449, SHOWN_LINES = 400, LINES_BEFORE_PICTURE = 37 };

/* How long before retrace the alarm goes off, and before the line of a change; and when that line's blanking is seen. */
enum { LINE = 38, RETRACE_LEAD = 4 * LINE, CHANGE_LEAD = 26, BLANKING_LEAD = 5 };

enum { MOST_MISSES = 8, POLLS = 64 };

struct change {
    uint32_t time; /* from the start of retrace */
    uint8_t entry;
    uint32_t color;
};

static uint64_t clock;
static uint16_t last_count;
static uint32_t next_bios_tick = BIOS_TICK;
static bool lent;
static uint32_t bios_ticks_at_lending;

static uint32_t frame_start;
static uint32_t frame_length = TICK;
static bool measured;
static bool following;
static int misses;
static uint32_t spare_counts;
static volatile int32_t ticks_due;
static volatile bool awaiting_retrace;

/* The DAC as each frame begins. */
static uint32_t colors[256];
static struct change changes[SHOWN_LINES];
static int change_count;
static int changes_made;

/* It must be read at least every 54 ms, with interrupts off. */
static uint32_t now(void) {
    pc_out(CONTROL, LATCH);
    int low = pc_in(COUNTER);
    uint16_t count = (uint16_t) (low | pc_in(COUNTER) << 8);
    clock += (uint16_t) (last_count - count);
    last_count = count;
    return (uint32_t) clock;
}

static int32_t until(uint32_t time) {
    return (int32_t) (time - now());
}

static void set_counter(int32_t counts) {
    pc_out(COUNTER, counts);
    pc_out(COUNTER, counts >> 8);
    last_count = (uint16_t) counts;
}

static void restart_counter(int mode) {
    pc_out(CONTROL, mode);
    set_counter(0);
}

/* Gives up after about two lines. */
static bool poll_for(int status) {
    for (int i = 0; i < POLLS; i++) {
        if (pc_in(STATUS) & status) {
            return true;
        }
    }
    return false;
}

static bool poll_for_retrace(uint32_t deadline) {
    while (!poll_for(IN_RETRACE)) {
        if (until(deadline) < 0) {
            return false;
        }
    }
    return true;
}

/* A colour changes when its blue arrives. */
static void load_color(int entry, uint32_t color, bool in_blanking) {
    pc_out(DAC_INDEX, entry);
    pc_out(DAC_DATA, (int32_t) (color >> 16));
    pc_out(DAC_DATA, (int32_t) (color >> 8));
    if (in_blanking) {
        poll_for(BLANKED);
    }
    pc_out(DAC_DATA, (int32_t) color);
}

/* The driver is about to load a new frame's colours, and takes the DAC to be as the last frame's changes left it. */
static void finish_changes(void) {
    for (int i = 0; i < change_count; i++) {
        colors[changes[i].entry] = changes[i].color;
        if (i >= changes_made) {
            load_color(changes[i].entry, changes[i].color, false);
        }
    }
    change_count = 0;
}

static void undo_changes(void) {
    bool undone[256] = {false};
    for (int i = 0; i < changes_made; i++) {
        if (!undone[changes[i].entry]) {
            undone[changes[i].entry] = true;
            load_color(changes[i].entry, colors[changes[i].entry], false);
        }
    }
}

static void begin_frame(uint32_t start) {
    if (awaiting_retrace) {
        finish_changes();
    } else if (changes_made > 0) {
        undo_changes();
    }
    changes_made = 0;
    awaiting_retrace = false;

    /* A card within 2% of the proper rate sets the pace, so that each of its frames has just one tick. */
    int32_t elapsed = (int32_t) (start - frame_start);
    spare_counts += __builtin_abs(elapsed - TICK) < TICK / 50 ? TICK : elapsed > 0 ? (uint32_t) elapsed : 0;
    ticks_due += (int32_t) (spare_counts / TICK);
    spare_counts %= TICK;
    frame_start = start;

    sound_keep_up();
    if ((int32_t) (start - next_bios_tick) >= 0) {
        next_bios_tick += BIOS_TICK;
        call_handler(TIMER_BIOS, &(struct registers){0});
    }
}

/* Another interrupt may have kept this one waiting. The retrace is then taken to have come on time. */
static uint32_t time_of_retrace(void) {
    uint32_t expected = frame_start + frame_length;
    if (!following) {
        return expected;
    }
    if (!(pc_in(STATUS) & IN_RETRACE) && poll_for_retrace(expected + RETRACE_LEAD)) {
        misses = 0;
        return now();
    }
    following = ++misses < MOST_MISSES;
    return expected;
}

static bool has_change_to_make(void) {
    return following && changes_made < change_count;
}

/*
 * The clock misses a few counts each time that the alarm is set, which over a frame of changes would come to many
 * lines. A line's blanking has just begun, so the clock is put to the nearest time at which one does.
 */
static void correct_clock(uint32_t blanking) {
    int32_t late = -until(blanking);
    clock -= (uint64_t) ((late + LINE + LINE / 2) % LINE - LINE / 2);
}

static void act(void) {
    if (has_change_to_make()) {
        const struct change *change = &changes[changes_made++];
        load_color(change->entry, change->color, true);
        correct_clock(frame_start + change->time + CHANGE_LEAD - BLANKING_LEAD);
    } else {
        begin_frame(time_of_retrace());
    }
}

static uint32_t time_of_next_act(void) {
    if (has_change_to_make()) {
        return frame_start + changes[changes_made].time;
    }
    return frame_start + frame_length - (following ? RETRACE_LEAD : 0);
}

/* First does whatever is due already. */
static void set_alarm(void) {
    int32_t wait;
    while ((wait = until(time_of_next_act())) <= 1) {
        act();
    }
    set_counter(wait);
}

void timer_interrupt(void) {
    pc_out(PIC_MASTER, PIC_END_OF_INTERRUPT);
    if (lent) {
        return;
    }
    if (has_change_to_make()) {
        act();
    }
    set_alarm();
}

void timer_start(void) {
    restart_counter(COUNT_ONCE);
    set_alarm();
}

static void give_to_bios(int mode) {
    lent = true;
    following = false;
    now();
    restart_counter(mode);
    /* The change of mode raises an interrupt, which the BIOS would count as 55 ms. */
    __asm__ volatile("sti; nop; cli" : : : "memory");
}

/* This mode has the BIOS's rate, and unlike its square wave can be read as a clock. */
void timer_lend(void) {
    give_to_bios(COUNT_AGAIN);
    bios_ticks_at_lending = peek(BIOS_TICKS);
}

/* The counter has wrapped as often as the BIOS has ticked. */
void timer_take_back(void) {
    int32_t ticks = (int32_t) (peek(BIOS_TICKS) - bios_ticks_at_lending);
    uint32_t counts = ticks < 0 ? 0 : (uint32_t) ticks * BIOS_TICK;
    now();
    clock += counts;
    next_bios_tick += counts;
    lent = false;
    timer_start();
}

void timer_stop(void) {
    give_to_bios(SQUARE_WAVE);
}

int64_t timer_counts(void) {
    uint32_t flags = disable_interrupts();
    now();
    int64_t counts = (int64_t) clock;
    restore_interrupts(flags);
    return counts;
}

int32_t timer_ticks_due(void) {
    return ticks_due;
}

/* STI takes effect after the next instruction, so no interrupt slips in before the halt. */
static void sleep(void) {
    __asm__ volatile("sti; hlt; cli" : : : "memory");
}

void timer_await_tick(int32_t ticks) {
    uint32_t flags = disable_interrupts();
    while (ticks_due == ticks) {
        sleep();
    }
    restore_interrupts(flags);
}

static uint32_t next_retrace(void) {
    uint32_t deadline = now() + 2 * TICK;
    while ((pc_in(STATUS) & IN_RETRACE) && until(deadline) > 0) {
    }
    poll_for_retrace(deadline);
    return now();
}

static void find_beam(void) {
    uint32_t start = next_retrace();
    if (!measured) {
        uint32_t first = start;
        start = next_retrace();
        frame_length = start - first;
        measured = true;
    }
    following = true;
    misses = 0;
    begin_frame(start);
    set_alarm();
}

void beam_await_retrace(void) {
    uint32_t flags = disable_interrupts();
    awaiting_retrace = true;
    if (!following) {
        find_beam();
    }
    while (awaiting_retrace) {
        sleep();
    }
    restore_interrupts(flags);
}

void beam_release(void) {
    uint32_t flags = disable_interrupts();
    following = false;
    measured = false;
    change_count = 0;
    changes_made = 0;
    restore_interrupts(flags);
}

void beam_set_color(int32_t line, int32_t entry, int32_t color) {
    if (line == 0) {
        colors[entry] = (uint32_t) color;
        load_color(entry, (uint32_t) color, false);
    } else if (change_count < SHOWN_LINES) {
        uint32_t time = (uint32_t) (LINES_BEFORE_PICTURE + line) * frame_length / FRAME_LINES - CHANGE_LEAD;
        uint32_t flags = disable_interrupts();
        changes[change_count++] = (struct change){time, (uint8_t) entry, (uint32_t) color};
        if (changes_made == change_count - 1) {
            set_alarm();
        }
        restore_interrupts(flags);
    }
}

/* Each axis is a timer that runs for up to about a millisecond, the longer the further the stick is pushed. */
int32_t joystick_read(int32_t axes, int32_t *counts) {
    uint32_t flags = disable_interrupts();
    uint32_t start = now();
    pc_out(JOYSTICK, 0);
    for (int32_t elapsed = 0; axes != 0 && elapsed < JOYSTICK_PATIENCE;) {
        int ended = axes & ~pc_in(JOYSTICK);
        elapsed = -until(start);
        for (int axis = 0; axis < 4; axis++) {
            if (ended & (1 << axis)) {
                counts[axis] = elapsed;
            }
        }
        axes &= ~ended;
    }
    restore_interrupts(flags);
    return axes;
}
