/* Comes before all the C that TeaVM writes, and replaces those of its macros that cost a 486 the most. */
#pragma once

#include "heap.h"
#include "natives.h"
#include "runtime.h"

#define teavm_gc_writeBarrier(object) (__builtin_expect(heap_marking, false) ? heap_rescan(object) : (void) 0)

/*
 * The engine checks what scripts and files give it, and catches none of the exceptions that these would throw. On the
 * other hosts they only ever report a bug in nib.
 */
#define teavm_nullCheck(object) ((void *) (object))
#define teavm_checkBounds(index, array) (index)
#define teavm_checkLowerBound(index) (index)
#define teavm_checkUpperBound(index, array) (index)
#define teavm_checkcast(object, type, test) ((void *) (object))

/* The collector finds references on the stack by itself. */
#undef TEAVM_GC_ROOT
#undef TEAVM_GC_ROOT_RELEASE
#define TEAVM_GC_ROOT(index, object) ((void) 0)
#define TEAVM_GC_ROOT_RELEASE(index) ((void) 0)

/* So only exceptions need a method's frame. It is linked in at the first try, and otherwise the compiler drops it. */
#undef TEAVM_ALLOC_STACK
#undef TEAVM_RELEASE_STACK
#undef TEAVM_TRY
#define TEAVM_ALLOC_STACK(roots)                                                                                       \
    struct {                                                                                                           \
        TeaVM_StackFrame header;                                                                                       \
    } teavm_shadowStack = {{.next = teavm_stackTop, .size = 0}}
#define TEAVM_RELEASE_STACK (teavm_shadowStack.header.size ? teavm_stackTop = teavm_shadowStack.header.next : NULL)
#define TEAVM_TRY                                                                                                      \
    do {                                                                                                               \
        TeaVM_LongjmpDesc teavm_longJmpdesc;                                                                           \
        teavm_longJmpdesc.previous = teavm_shadowStack.header.jmpTarget;                                               \
        teavm_shadowStack.header.jmpTarget = &teavm_longJmpdesc;                                                       \
        teavm_shadowStack.header.size = 1;                                                                             \
        teavm_stackTop = &teavm_shadowStack.header;                                                                    \
        int teavm_exceptionHandler = setjmp(teavm_longJmpdesc.buffer);                                                 \
        if (teavm_exceptionHandler == 0) {

/* engine.awk writes it. */
TeaVM_CallSite *find_call_site(int32_t id);
#undef TEAVM_FIND_CALLSITE
#define TEAVM_FIND_CALLSITE(id, frame) find_call_site(id)

/* An array's items follow its header at a fixed distance, since every object is aligned for any of them. */
#undef TEAVM_ARRAY_DATA
#define TEAVM_ARRAY_DATA(array, type) ((type *) ((char *) (array) + (sizeof(type) == 8 ? 16 : 12)))

/*
 * TeaVM's header holds a class's offset divided by 8, but on a 32-bit machine its classes of arrays are aligned only to
 * 4. Here a header holds the address divided by 4, which also leaves the top two bits to the collector.
 */
#undef TEAVM_PACK_CLASS
#undef TEAVM_UNPACK_CLASS
#define TEAVM_PACK_CLASS(type) ((int32_t) ((uint32_t) (type) >> 2))
#define TEAVM_UNPACK_CLASS(header) ((TeaVM_Class *) ((uint32_t) (header) << 2))

static inline int32_t is_instance(const void *object, void *type, int32_t (*test)(TeaVM_Class *, TeaVM_Class *)) {
    return object != NULL && test(type, TEAVM_CLASS_OF(object));
}

#define teavm_instanceof is_instance
