/*
 * The heap and its collector. TeaVM's own stops the game for the whole of a collection, which on a 486 is a second or
 * more. This one marks and sweeps a little after each tick, and moves nothing.
 *
 * Marking is in three colours. An object that is written to after it has been scanned is queued again, and marking
 * ends when the roots lead to nothing new. Any word on the stack that points into an object keeps it, so the
 * translated code need not list its references.
 *
 * A page holds small objects of one size, or is part of one large object.
 */
#include "pc.h"
#include "translated.h"

#include <string.h>

enum { PAGE = 4096, LARGEST_SMALL = PAGE / 2, QUEUE_LENGTH = 16384 };

/* Bits that TeaVM leaves free in an object's header. A free slot's header is 0. */
#define MARKED 0x80000000U
#define QUEUED 0x40000000U

/* A unit of work is about fifteen instructions. Each step does this much, and more after a tick that allocated much. */
enum { LEAST_WORK = 3000, MOST_WORK = 10000, BYTES_PER_WORK = 4, WORK_PER_OBJECT = 4 };

enum use { FREE, SMALL, LARGE, REST_OF_LARGE };

struct page {
    uint8_t use;
    uint8_t size_class;
    /* The last collection that swept it or came before it. */
    uint16_t collection;
    /* A large object's length in pages, or the way back to its first. */
    uint32_t span;
};

struct slot {
    uint32_t header;
    struct slot *next_free;
};

static const uint16_t sizes[] = {16, 24, 32, 40, 48, 64, 80, 96, 128, 176, 224, 288, 400, 512, 680, 816, 1024, 1360, 2048};
static uint8_t size_classes[LARGEST_SMALL / 8 + 1];
static struct slot *free_slots[sizeof sizes / sizeof sizes[0]];

static char *heap;
static uint32_t heap_bytes;
static struct page *pages;
static uint32_t page_count;
static uint32_t free_page_count;
/* No page outside these is free. */
static uint32_t first_free_page;
static uint32_t end_of_free_pages;

bool heap_marking;
static struct slot *queue[QUEUE_LENGTH];
static uint32_t queued;
static bool queue_overflowed;

static uint16_t collection;
static uint32_t next_to_sweep;
static uint32_t live_bytes;
static uint32_t bytes_since_marking;
static uint32_t bytes_at_last_step;
static int32_t steps_of_marking;
static void (*give_up_memory)(void);

void heap_start(char *start, uint32_t bytes) {
    page_count = bytes / (PAGE + sizeof(struct page));
    heap = start;
    heap_bytes = page_count * PAGE;
    pages = memset(heap + heap_bytes, 0, page_count * sizeof(struct page));
    next_to_sweep = page_count;
    free_page_count = page_count;
    end_of_free_pages = page_count;
    uint8_t size_class = 0;
    for (uint32_t size = 0; size <= LARGEST_SMALL; size += 8) {
        if (size > sizes[size_class]) {
            size_class++;
        }
        size_classes[size / 8] = size_class;
    }
}

static bool is_in_heap(const void *address) {
    return (uint32_t) address - (uint32_t) heap < heap_bytes;
}

static struct slot *slot_at(uint32_t page, uint32_t offset) {
    return (struct slot *) (heap + page * PAGE + offset);
}

static uint32_t slot_size(uint32_t page) {
    return pages[page].use == SMALL ? sizes[pages[page].size_class] : PAGE;
}

static void enqueue(struct slot *object) {
    object->header |= MARKED | QUEUED;
    if (queued < QUEUE_LENGTH) {
        queue[queued++] = object;
    } else {
        queue_overflowed = true;
    }
}

static void mark(struct slot *object) {
    if (is_in_heap(object) && !(object->header & MARKED)) {
        enqueue(object);
    }
}

void heap_rescan(void *object) {
    if ((((struct slot *) object)->header & (MARKED | QUEUED)) == MARKED && is_in_heap(object)) {
        enqueue(object);
    }
}

static void mark_around(const char *address) {
    if (!is_in_heap(address)) {
        return;
    }
    uint32_t page = (uint32_t) (address - heap) / PAGE;
    if (pages[page].use == REST_OF_LARGE) {
        page -= pages[page].span;
    }
    uint32_t size = slot_size(page);
    uint32_t offset = (uint32_t) (address - heap) % PAGE / size * size;
    if (pages[page].use != FREE && offset + size <= PAGE && slot_at(page, offset)->header != 0) {
        mark(slot_at(page, offset));
    }
}

static void mark_roots(void) {
    jmp_buf registers;
    setjmp(registers);
    for (char *const *word = (char *const *) registers; (uint32_t) word < (uint32_t) stack_top; word++) {
        mark_around(*word);
        /* A loop over an array may hold only the address of its end. */
        mark_around(*word - 1);
    }
    for (intptr_t root = 1; root <= (intptr_t) teavm_gc_staticRoots[0]; root++) {
        mark(*teavm_gc_staticRoots[root]);
    }
    for (const TeaVM_Class *type = teavm_firstClass; type != NULL; type = type->next) {
        mark((struct slot *) type->classObject);
    }
}

/* Gives the work done. */
static int32_t scan(struct slot *object) {
    object->header &= ~QUEUED;
    const TeaVM_Class *type = TEAVM_CLASS_OF(object);
    int32_t work = WORK_PER_OBJECT;
    if (type->itemType == NULL) {
        for (; type != NULL; type = type->superclass) {
            const int16_t *layout = type->layout;
            for (int field = layout == NULL ? 0 : layout[0]; field > 0; field--, work++) {
                mark(*(struct slot **) ((char *) object + layout[field]));
            }
        }
    } else if (teavm_primitiveKind(type->itemType) == TEAVM_PRIMITIVE_NONE) {
        work += TEAVM_ARRAY_LENGTH(object) / 2;
        for (int32_t i = TEAVM_ARRAY_LENGTH(object) - 1; i >= 0; i--) {
            struct slot *item = TEAVM_ARRAY_AT(object, struct slot *, i);
            if (item != NULL) {
                mark(item);
                work++;
            }
        }
    }
    return work;
}

static void refill_queue(void) {
    queue_overflowed = false;
    for (uint32_t page = 0; page < page_count; page++) {
        uint32_t size = slot_size(page);
        for (uint32_t at = 0; (pages[page].use == SMALL || pages[page].use == LARGE) && at + size <= PAGE; at += size) {
            if (slot_at(page, at)->header & QUEUED) {
                enqueue(slot_at(page, at));
            }
        }
    }
}

static void begin_marking(void) {
    heap_marking = true;
    steps_of_marking = 0;
    mark_roots();
}

static void begin_sweeping(void) {
    heap_marking = false;
    memset(free_slots, 0, sizeof free_slots);
    collection++;
    next_to_sweep = 0;
    live_bytes = 0;
    bytes_since_marking = 0;
    bytes_at_last_step = 0;
}

static void continue_marking(int32_t work) {
    while (work > 0) {
        if (queued == 0 && queue_overflowed) {
            refill_queue();
        }
        if (queued == 0) {
            mark_roots();
        }
        if (queued == 0) {
            begin_sweeping();
            return;
        }
        work -= scan(queue[--queued]);
    }
}

static void free_pages(uint32_t first, uint32_t count) {
    memset(pages + first, 0, count * sizeof(struct page));
    first_free_page = first < first_free_page ? first : first_free_page;
    end_of_free_pages = first + count > end_of_free_pages ? first + count : end_of_free_pages;
    free_page_count += count;
}

static bool survives(struct slot *object) {
    object->header = object->header & MARKED ? object->header & ~MARKED : 0;
    return object->header != 0;
}

static void sweep_small(uint32_t page) {
    uint32_t size = slot_size(page);
    uint32_t kept = 0;
    struct slot *list = free_slots[pages[page].size_class];
    for (uint32_t at = 0; at + size <= PAGE; at += size) {
        struct slot *slot = slot_at(page, at);
        if (survives(slot)) {
            kept += size;
        } else {
            slot->next_free = list;
            list = slot;
        }
    }
    if (kept == 0) {
        free_pages(page, 1);
    } else {
        free_slots[pages[page].size_class] = list;
        live_bytes += kept;
    }
}

static void continue_sweeping(int32_t work) {
    for (; work > 0 && next_to_sweep < page_count; next_to_sweep++, work -= 2) {
        uint32_t page = next_to_sweep;
        if (pages[page].collection == collection) {
            continue;
        }
        pages[page].collection = collection;
        if (pages[page].use == SMALL) {
            work -= (int32_t) (PAGE / slot_size(page));
            sweep_small(page);
        } else if (pages[page].use == LARGE && survives(slot_at(page, 0))) {
            live_bytes += pages[page].span * PAGE;
        } else if (pages[page].use == LARGE) {
            free_pages(page, pages[page].span);
        }
    }
}

static void finish_collecting(void) {
    while (heap_marking) {
        continue_marking(INT32_MAX);
    }
    continue_sweeping(INT32_MAX);
}

static void collect_everything(void) {
    finish_collecting();
    begin_marking();
    finish_collecting();
}

/* Whether the tick that has just run was late, and far longer than those before it. */
static bool was_a_pause(void) {
    static uint32_t last_time;
    static uint32_t usual = TICK;
    uint32_t took = (uint32_t) timer_counts() - last_time;
    last_time += took;
    bool pause = took > TICK && took > usual + usual / 2;
    usual = usual - usual / 8 + (took < 8 * usual ? took / 8 : usual);
    return pause;
}

void heap_work(void) {
    if (was_a_pause()) {
        return;
    }
    uint32_t wanted = LEAST_WORK + (bytes_since_marking - bytes_at_last_step) / BYTES_PER_WORK;
    int32_t work = wanted < MOST_WORK ? (int32_t) wanted : MOST_WORK;
    /* Running out would stop the game for a whole collection. */
    if (free_page_count < page_count / 4) {
        work = MOST_WORK;
    }
    bytes_at_last_step = bytes_since_marking;
    if (heap_marking) {
        /* The steps grow, so that marking ends even if each tick undoes much of it. */
        continue_marking(work + 32 * steps_of_marking++);
    } else if (next_to_sweep < page_count) {
        continue_sweeping(work);
    } else if (bytes_since_marking > (heap_bytes - live_bytes) / 4) {
        begin_marking();
    }
}

int32_t heap_spare_bytes(void) {
    collect_everything();
    return (int32_t) (heap_bytes - live_bytes);
}

static struct page *claim_pages(uint32_t first, uint32_t count, uint8_t use) {
    for (uint32_t i = 0; i < count; i++) {
        pages[first + i] = (struct page){i == 0 ? use : REST_OF_LARGE, 0, collection, i == 0 ? count : i};
    }
    free_page_count -= count;
    return pages + first;
}

/* Single pages come from the bottom of the heap and runs from the top, so that the first do not cut up the room for the second. */
static struct page *take_pages(uint32_t count, uint8_t use) {
    if (count == 1) {
        while (first_free_page < page_count && pages[first_free_page].use != FREE) {
            first_free_page++;
        }
        return first_free_page < page_count ? claim_pages(first_free_page, 1, use) : NULL;
    }
    while (end_of_free_pages > 0 && pages[end_of_free_pages - 1].use != FREE) {
        end_of_free_pages--;
    }
    for (uint32_t page = end_of_free_pages, run = 0; page-- > first_free_page;) {
        run = pages[page].use == FREE ? run + 1 : 0;
        if (run == count) {
            return claim_pages(page, count, use);
        }
    }
    return NULL;
}

static void add_small_page(uint8_t size_class) {
    struct page *page = take_pages(1, SMALL);
    if (page != NULL) {
        page->size_class = size_class;
        for (uint32_t at = 0; at + sizes[size_class] <= PAGE; at += sizes[size_class]) {
            struct slot *slot = slot_at((uint32_t) (page - pages), at);
            *slot = (struct slot){0, free_slots[size_class]};
            free_slots[size_class] = slot;
        }
    }
}

static inline struct slot *try_to_allocate(uint32_t bytes) {
    if (bytes > LARGEST_SMALL) {
        const struct page *first = take_pages((bytes - 1) / PAGE + 1, LARGE);
        return first == NULL ? NULL : slot_at((uint32_t) (first - pages), 0);
    }
    uint8_t size_class = size_classes[(bytes + 7) / 8];
    if (free_slots[size_class] == NULL) {
        add_small_page(size_class);
    }
    struct slot *slot = free_slots[size_class];
    if (slot != NULL) {
        free_slots[size_class] = slot->next_free;
    }
    return slot;
}

void heap_when_full(void *function) {
    give_up_memory = (void (*)(void)) function;
}

static struct slot *make_room_for(uint32_t bytes) {
    collect_everything();
    struct slot *slot = try_to_allocate(bytes);
    if (slot == NULL && give_up_memory != NULL) {
        give_up_memory();
        collect_everything();
        slot = try_to_allocate(bytes);
    }
    if (slot == NULL) {
        quit(LEVEL_UNABLE, "There is not enough memory for the game to go on.\r\n");
    }
    return slot;
}

/* This takes the place of TeaVM's own. */
void *meth_otr_GC_alloc(int32_t size) {
    uint32_t bytes = (uint32_t) size;
    struct slot *slot = try_to_allocate(bytes);
    if (slot == NULL) {
        slot = make_room_for(bytes);
    }
    bytes_since_marking += bytes;
    return slot;
}
