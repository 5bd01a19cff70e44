/* opconform.h: connects a runtime in C or C++ to `opconform run --backend exec:command=./runner`.
 * SPDX-License-Identifier: Apache-2.0
 *
 * It is C99, and speaks version 1 of the protocol in opconform's docs/protocol.md. Fill in an oc_runner, and serve it:
 *
 *     static int compile(oc_runner *r) { ... r->model.data, r->model.size ... return OC_OK; }
 *     static int call(oc_runner *r, const oc_input *inputs, size_t count, oc_value *outputs) { ... }
 *
 *     int main(void) {
 *         static oc_runner runner = {.name = "acme", .version = "2.1", .compile = compile, .call = call};
 *         return oc_serve_stdio(&runner);
 *     }
 *
 * Define these before the #include, if you need them:
 *
 *     OC_BARE          No operating system and no C library. Set `memory`, `read` and `write`, and call oc_serve.
 *     OC_NO_THREADS    oc_serve_stdio starts no thread. A hung runner on another machine then outlives the run.
 *     OC_MESSAGE_SIZE  The bytes that are kept of a failure's message.
 */
#ifndef OPCONFORM_H
#define OPCONFORM_H

#include <stddef.h>
#include <stdint.h>

#ifndef OC_BARE
#include <stdlib.h>
#endif

#ifndef OC_MESSAGE_SIZE
#ifdef OC_BARE
#define OC_MESSAGE_SIZE 256
#else
#define OC_MESSAGE_SIZE 4096
#endif
#endif

/* ---- What your code uses ---- */

/* What a callback returns. For any but the first, return oc_fail(...). */
enum {
    OC_OK = 0,
    OC_ERROR = 1,       /* the runtime failed */
    OC_UNSUPPORTED = 2, /* the runtime declines something that the model asks for */
    OC_NOT_RUN = 3      /* the runner cannot carry this case to its runtime */
};

/* The bits of `features`. */
enum {
    OC_OBEYS_OPTIMIZE = 1,
    OC_OVERRIDES_INITIALIZERS = 2, /* it takes a value for an input that has an initializer */
    OC_EXTERNAL_DATA = 4,          /* it takes `files` */
    OC_FRAGILE = 8,                /* it is to be restarted after an error in `call` */
    OC_TAKES_MAPS = 16             /* it takes and returns values of the kind OC_MAP */
};

/* The kinds of value. An optional that holds something is given as that. */
enum { OC_NOTHING = 0, OC_TENSOR = 1, OC_SEQUENCE = 2, OC_MAP = 3 };

/* A type is a number of ONNX's TensorProto.DataType. These are the first sixteen. */
enum {
    OC_FLOAT32 = 1, OC_UINT8, OC_INT8, OC_UINT16, OC_INT16, OC_INT32, OC_INT64, OC_STRING,
    OC_BOOL, OC_FLOAT16, OC_FLOAT64, OC_UINT32, OC_UINT64, OC_COMPLEX64, OC_COMPLEX128, OC_BFLOAT16
};

/* In a request, a zero byte follows the `size` bytes, so a name can be used as a C string. */
typedef struct {
    const char *data;
    size_t size;
} oc_bytes;

typedef struct oc_value {
    int kind;
    int type; /* of the tensor, or of the sequence's tensors */
    size_t rank;
    const int64_t *shape;
    size_t count;           /* the elements of a tensor, or the items of a sequence */
    void *data;             /* numbers as in ONNX's raw_data: little-endian, and packed if narrower than a byte */
    size_t size;            /* of `data`, in bytes */
    oc_bytes *strings;      /* for OC_STRING, in place of `data` */
    struct oc_value *items; /* of a sequence. A map has two: a tensor of its keys, and one of its values */
} oc_value;

typedef struct {
    const char *name;
    oc_value value;
} oc_input;

typedef struct {
    const char *name; /* its path from the model's folder */
    oc_bytes content;
} oc_file;

typedef struct oc_runner oc_runner;

/* Start from one that is all zeros. Only `name` and `call` are required. */
struct oc_runner {
    /* These go into the results. `build` should change whenever the code does. `start` may still set them. */
    const char *name, *version, *device, *build;
    unsigned features;

    int (*start)(oc_runner *);   /* starts the runtime */
    int (*load)(oc_runner *);    /* imports `model`, if the runtime has such a step */
    int (*compile)(oc_runner *); /* prepares `model` to be called */
    /* Sets a value for each of `output_names`. What those point to must last until your next callback. */
    int (*call)(oc_runner *, const oc_input *inputs, size_t input_count, oc_value *outputs);
    void (*release)(oc_runner *); /* drops the model. It comes once for each that arrived, even if `load` failed */
    void *user;

    /* If set, requests and oc_alloc use only this, and never malloc. A case that does not fit is not_run. */
    void *memory;
    size_t memory_size;

    /* The link, for oc_serve. Each moves all `size` bytes and returns 0, or returns -1 once the link has ended. */
    int (*read)(oc_runner *, void *data, size_t size);
    int (*write)(oc_runner *, const void *data, size_t size);
    int (*flush)(oc_runner *); /* if set, it comes after each reply */

    /* For the callbacks to read. The model, the names and the files last until `release` has returned. */
    int optimize;
    oc_bytes model; /* a serialised ModelProto */
    const char **output_names;
    size_t output_count;
    oc_file *files;
    size_t file_count;

    /* The rest is the header's own. */
    struct {
        size_t used, used_by_model; /* bytes of `memory`, or else blocks from malloc */
        void *blocks;               /* the newest block, which begins with a pointer to the one before */
        uint64_t unread;            /* bytes of the request's body */
        uint64_t reply_size;
        int is_measuring, is_broken, stage, failure;
        char failure_class[81], message[OC_MESSAGE_SIZE];
    } own;
};

#define OC_ALIGNMENT 16 /* of every tensor's data, and of whatever oc_alloc returns from `memory` */

static inline size_t oc__length(const char *text) {
    size_t length = 0;
    while (text && text[length]) length++;
    return length;
}

/* Notes why a callback fails, and returns `kind`. `status` names the runtime's status or exception, and may be NULL.
 * Both texts are copied. */
static inline int oc_fail(oc_runner *r, int kind, const char *status, const char *message) {
    size_t i;
    for (i = 0; status && status[i] && i + 1 < sizeof r->own.failure_class; i++) {
        char c = status[i];
        int is_allowed = (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
        r->own.failure_class[i] = is_allowed ? c : '_';
    }
    r->own.failure_class[i] = 0;
    for (i = 0; message && message[i] && i + 1 < sizeof r->own.message; i++) r->own.message[i] = message[i];
    r->own.message[i] = 0;
    return r->own.failure = kind == OC_UNSUPPORTED || kind == OC_NOT_RUN ? kind : OC_ERROR;
}

/* Memory for `count` items, not cleared. It lasts until the reply is sent if `call` asks for it, and as long as the
 * model if `load` or `compile` does. If there is too little, the result is NULL: then return OC_NOT_RUN. */
static inline void *oc_alloc(oc_runner *r, size_t count, size_t size_of_each) {
    if (!size_of_each || count <= (SIZE_MAX - 2 * OC_ALIGNMENT) / size_of_each) {
        size_t size = count * size_of_each;
        if (r->memory) {
            size_t padding = (0 - ((uintptr_t)r->memory + r->own.used)) % OC_ALIGNMENT;
            if (padding + size <= r->memory_size - r->own.used) {
                r->own.used += padding + size;
                return (char *)r->memory + (r->own.used - size);
            }
        }
#ifndef OC_BARE
        else {
            void **block = (void **)malloc(OC_ALIGNMENT + size);
            if (block) {
                *block = r->own.blocks;
                r->own.blocks = block;
                r->own.used++;
                return (char *)block + OC_ALIGNMENT;
            }
        }
#endif
    }
    oc_fail(r, OC_NOT_RUN, NULL, "the runner has too little memory for this case");
    return NULL;
}

/* The bits of one element. It is 0 for strings, and for a type that is newer than this header. */
static inline unsigned oc_bits(int type) {
    static const unsigned char bits[] = {0,  32,  8,  8, 16, 16, 32, 64, 0, 8, 16, 64, 32, 64, 64,
                                         128, 16, 8, 8, 8,  8,  4,  4,  4, 8, 2,  2,  6,  6};
    return type > 0 && (size_t)type < sizeof bits ? bits[type] : 0;
}

/* Sets `count` from the shape. Returns -1 if a size is negative, or if their product is more than a size_t holds. */
static inline int oc__count(oc_value *tensor) {
    size_t axis;
    int is_empty = 0, is_too_many = 0;
    tensor->count = 1;
    for (axis = 0; axis < tensor->rank; axis++) {
        int64_t size = tensor->shape[axis];
        if (size < 0) return -1;
        if (size == 0) is_empty = 1;
        else if ((uint64_t)size > SIZE_MAX / tensor->count) is_too_many = 1;
        else tensor->count *= (size_t)size;
    }
    if (is_empty) tensor->count = 0;
    return is_too_many && !is_empty ? -1 : 0;
}

/* The bytes of so many elements, or SIZE_MAX if that is more than a size_t holds. */
static inline size_t oc__data_size(size_t count, unsigned bits) {
    return count / 8 >= SIZE_MAX / bits ? SIZE_MAX : count / 8 * bits + (count % 8 * bits + 7) / 8;
}

static inline void oc__clear(void *data, size_t size) {
    volatile unsigned char *at = (volatile unsigned char *)data; /* or the compiler makes this a call of memset */
    while (size--) *at++ = 0;
}

/* Makes `value` a sequence of `count` items, for you to set. Returns OC_OK, or what your callback should return. */
static inline int oc_new_sequence(oc_runner *r, oc_value *value, size_t count) {
    oc__clear(value, sizeof *value);
    if (!(value->items = (oc_value *)oc_alloc(r, count, sizeof *value))) return OC_NOT_RUN;
    oc__clear(value->items, count * sizeof *value);
    value->kind = OC_SEQUENCE;
    value->count = count;
    return OC_OK;
}

/* Makes `value` a map. Set `items[0]` to a tensor of its keys, and `items[1]` to one of its values. */
static inline int oc_new_map(oc_runner *r, oc_value *value) {
    int result = oc_new_sequence(r, value, 2);
    if (result == OC_OK) value->kind = OC_MAP;
    return result;
}

/* Makes `value` a tensor, with a copy of the shape, and with `data` or `strings` for you to fill. Give the type and
 * the shape that the runtime reports. Returns OC_OK, or what your callback should return. */
static inline int oc_new_tensor(oc_runner *r, oc_value *value, int type, size_t rank, const int64_t *shape) {
    int64_t *copy = (int64_t *)oc_alloc(r, rank, sizeof *copy);
    size_t axis;
    if (!copy) return OC_NOT_RUN;
    for (axis = 0; axis < rank; axis++) copy[axis] = shape[axis];
    oc__clear(value, sizeof *value);
    value->kind = OC_TENSOR;
    value->type = type;
    value->rank = rank;
    value->shape = copy;
    if (oc__count(value)) return oc_fail(r, OC_ERROR, NULL, "an output has an impossible shape");
    if (type == OC_STRING) {
        if (!(value->strings = (oc_bytes *)oc_alloc(r, value->count, sizeof(oc_bytes)))) return OC_NOT_RUN;
        oc__clear(value->strings, value->count * sizeof(oc_bytes));
        return OC_OK;
    }
    if (!oc_bits(type)) return oc_fail(r, OC_ERROR, NULL, "an output has a type that opconform.h does not know");
    value->size = oc__data_size(value->count, oc_bits(type));
    return (value->data = oc_alloc(r, value->size, 1)) ? OC_OK : OC_NOT_RUN;
}

/* ---- Reading a request ----
 * Fields go straight from the link to their places. After a failure, or once the link is broken, these functions read
 * nothing, and give 0 or NULL. */

#define OC__TAG(a, b, c, d) ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)
#define OC__DEEPEST 8 /* sequences in sequences */

enum { OC__NO_MODEL, OC__ARRIVED, OC__LOADED, OC__COMPILED };

static inline int oc__is_well(const oc_runner *r) { return !r->own.is_broken && !r->own.failure; }

static inline uint64_t oc__from_little_endian(const unsigned char *bytes, size_t size) {
    uint64_t number = 0;
    while (size--) number = number << 8 | bytes[size];
    return number;
}

static inline void oc__take(oc_runner *r, void *data, size_t size) {
    if (size > r->own.unread || (size && r->read(r, data, size))) r->own.is_broken = 1;
    else r->own.unread -= size;
}

static inline uint64_t oc__number(oc_runner *r) {
    unsigned char bytes[8];
    if (!oc__is_well(r)) return 0;
    oc__take(r, bytes, sizeof bytes);
    return r->own.is_broken ? 0 : oc__from_little_endian(bytes, sizeof bytes);
}

/* Memory for `count` items and `spare` more, where each item takes at least `least` bytes of the body. */
static inline void *oc__room(oc_runner *r, uint64_t count, unsigned spare, size_t size_of_each, unsigned least) {
    if (oc__is_well(r) && count > r->own.unread / least) r->own.is_broken = 1;
    if (!oc__is_well(r)) return NULL;
    return oc_alloc(r, count < SIZE_MAX - spare ? (size_t)count + spare : SIZE_MAX, size_of_each);
}

/* Reads the length of a list, and returns memory for its items. */
static inline void *oc__list(oc_runner *r, size_t *count, size_t size_of_each) {
    uint64_t announced = oc__number(r);
    void *items = oc__room(r, announced, 0, size_of_each, 8);
    *count = items ? (size_t)announced : 0;
    return items;
}

static inline char *oc__bytes(oc_runner *r, size_t *size) {
    uint64_t announced = oc__number(r);
    char *data = (char *)oc__room(r, announced, 1, 1, 1);
    *size = data ? (size_t)announced : 0;
    if (data) {
        oc__take(r, data, *size);
        data[*size] = 0;
    }
    return data;
}

static inline const char *oc__name(oc_runner *r) {
    size_t size;
    return oc__bytes(r, &size);
}

static inline void oc__read_tensor(oc_runner *r, oc_value *tensor) {
    int64_t *shape = (int64_t *)oc__list(r, &tensor->rank, sizeof *shape);
    size_t i;
    for (i = 0; i < tensor->rank; i++) shape[i] = (int64_t)oc__number(r);
    tensor->shape = shape;
    if (oc__is_well(r) && oc__count(tensor)) oc_fail(r, OC_NOT_RUN, NULL, "an input is too large for this machine");
    if (tensor->type == OC_STRING) {
        uint64_t size = oc__number(r), before = r->own.unread;
        tensor->strings = (oc_bytes *)oc__room(r, tensor->count, 0, sizeof(oc_bytes), 8);
        for (i = 0; i < tensor->count && oc__is_well(r); i++)
            tensor->strings[i].data = oc__bytes(r, &tensor->strings[i].size);
        if (oc__is_well(r) && before - r->own.unread != size) r->own.is_broken = 1;
    } else {
        unsigned bits = oc_bits(tensor->type);
        if (oc__is_well(r) && !bits) oc_fail(r, OC_NOT_RUN, NULL, "an input has a type that opconform.h does not know");
        tensor->data = oc__bytes(r, &tensor->size);
        if (oc__is_well(r) && tensor->size != oc__data_size(tensor->count, bits)) r->own.is_broken = 1;
    }
}

static inline void oc__read_value(oc_runner *r, oc_value *value, int depth) {
    uint64_t kind = oc__number(r), type;
    size_t i;
    oc__clear(value, sizeof *value);
    if (kind == OC_NOTHING) return;
    if (kind > OC_MAP || depth > OC__DEEPEST) {
        oc_fail(r, OC_NOT_RUN, NULL, "an input is of a kind that opconform.h does not know");
        return;
    }
    if (kind == OC_MAP) {
        if (oc__is_well(r) && oc_new_map(r, value) == OC_OK)
            for (i = 0; i < 2; i++) oc__read_value(r, &value->items[i], depth + 1);
        return;
    }
    type = oc__number(r);
    value->kind = (int)kind;
    value->type = type < 256 ? (int)type : 0;
    if (kind == OC_TENSOR) {
        oc__read_tensor(r, value);
    } else {
        value->items = (oc_value *)oc__list(r, &value->count, sizeof *value);
        for (i = 0; i < value->count; i++) oc__read_value(r, &value->items[i], depth + 1);
    }
}

/* Reads what is left of the body, and the closing tag. Returns whether the request can be carried out. */
static inline int oc__end_request(oc_runner *r, uint32_t tag) {
    unsigned char bytes[64];
    if (r->own.unread && !r->own.failure && tag != OC__TAG('H', 'E', 'L', 'O')) r->own.is_broken = 1;
    while (r->own.unread && !r->own.is_broken)
        oc__take(r, bytes, r->own.unread < sizeof bytes ? (size_t)r->own.unread : sizeof bytes);
    if (r->own.is_broken || r->read(r, bytes, 4) || oc__from_little_endian(bytes, 4) != tag) r->own.is_broken = 1;
    return oc__is_well(r);
}

/* ---- Writing a reply ----
 * Its size comes first, so each body is gone through twice: to measure it, and to write it. */

static inline void oc__put(oc_runner *r, const void *data, size_t size) {
    if (r->own.is_measuring) r->own.reply_size += size;
    else if (size && !r->own.is_broken && r->write(r, data, size)) r->own.is_broken = 1;
}

static inline void oc__put_little_endian(oc_runner *r, uint64_t number, size_t size) {
    unsigned char bytes[8];
    size_t i;
    for (i = 0; i < size; i++, number >>= 8) bytes[i] = (unsigned char)number;
    oc__put(r, bytes, size);
}

static inline void oc__put_number(oc_runner *r, uint64_t number) { oc__put_little_endian(r, number, 8); }

static inline void oc__put_bytes(oc_runner *r, const void *data, size_t size) {
    oc__put_number(r, size);
    oc__put(r, data, size);
}

static inline void oc__put_text(oc_runner *r, const char *text) { oc__put_bytes(r, text, oc__length(text)); }

static inline void oc__put_value(oc_runner *r, const oc_value *value) {
    size_t i;
    oc__put_number(r, (uint64_t)value->kind);
    if (value->kind == OC_NOTHING) return;
    if (value->kind == OC_MAP) {
        for (i = 0; i < 2; i++) oc__put_value(r, &value->items[i]);
        return;
    }
    oc__put_number(r, (uint64_t)value->type);
    if (value->kind == OC_SEQUENCE) {
        oc__put_number(r, value->count);
        for (i = 0; i < value->count; i++) oc__put_value(r, &value->items[i]);
        return;
    }
    oc__put_number(r, value->rank);
    for (i = 0; i < value->rank; i++) oc__put_number(r, (uint64_t)value->shape[i]);
    if (value->type == OC_STRING) {
        uint64_t size = 0;
        for (i = 0; i < value->count; i++) size += 8 + (uint64_t)value->strings[i].size;
        oc__put_number(r, size);
        for (i = 0; i < value->count; i++) oc__put_bytes(r, value->strings[i].data, value->strings[i].size);
    } else {
        oc__put_bytes(r, value->data, value->size);
    }
}

static inline void oc__put_body(oc_runner *r, uint32_t tag, const oc_value *outputs) {
    size_t i;
    if (tag == OC__TAG('F', 'A', 'I', 'L')) {
        oc__put_number(r, (uint64_t)r->own.failure);
        oc__put_text(r, r->own.failure_class);
        oc__put_text(r, r->own.message);
    } else if (tag == OC__TAG('I', 'N', 'F', 'O')) {
        oc__put_number(r, 1); /* the protocol's version */
        oc__put_number(r, r->features);
        oc__put_text(r, r->name);
        oc__put_text(r, r->version);
        oc__put_text(r, r->device);
        oc__put_text(r, r->build);
    } else if (tag == OC__TAG('O', 'U', 'T', 'S')) {
        oc__put_number(r, r->output_count);
        for (i = 0; i < r->output_count; i++) oc__put_value(r, &outputs[i]);
    }
}

/* Sends the reply with this tag, or FAIL if the request has failed. */
static inline void oc__reply(oc_runner *r, uint32_t tag, const oc_value *outputs) {
    if (r->own.is_broken) return;
    if (r->own.failure) tag = OC__TAG('F', 'A', 'I', 'L');
    r->own.reply_size = 0;
    r->own.is_measuring = 1;
    oc__put_body(r, tag, outputs);
    r->own.is_measuring = 0;
    oc__put_little_endian(r, tag, 4);
    oc__put_number(r, r->own.reply_size);
    oc__put_body(r, tag, outputs);
    oc__put_little_endian(r, tag, 4);
    if (r->flush && r->flush(r)) r->own.is_broken = 1;
}

/* ---- Serving ---- */

/* Gives back all the memory that was taken since `used` had this value. */
static inline void oc__give_back(oc_runner *r, size_t used) {
#ifndef OC_BARE
    for (; !r->memory && r->own.used > used; r->own.used--) {
        void *block = r->own.blocks;
        r->own.blocks = *(void **)block;
        free(block);
    }
#endif
    r->own.used = used;
}

static inline void oc__drop_model(oc_runner *r) {
    if (r->own.stage != OC__NO_MODEL && r->release) r->release(r);
    r->own.stage = OC__NO_MODEL;
    r->own.failure = 0;
    oc__give_back(r, r->own.used_by_model = 0);
}

/* Takes what a callback returned, which decides over anything that oc_fail has noted. Returns whether all is well. */
static inline int oc__settle(oc_runner *r, int result) {
    if (result == OC_OK) r->own.failure = 0;
    else if (result != r->own.failure) oc_fail(r, result, NULL, "the runner gives no reason");
    return result == OC_OK;
}

static inline void oc__on_hello(oc_runner *r, uint32_t tag) {
    oc__drop_model(r); /* a board that was not reset is greeted again by the next run */
    oc__number(r);
    r->optimize = oc__number(r) != 0;
    if (oc__end_request(r, tag) && r->start) oc__settle(r, r->start(r));
    oc__reply(r, OC__TAG('I', 'N', 'F', 'O'), NULL);
}

static inline void oc__on_load(oc_runner *r, uint32_t tag) {
    size_t i;
    oc__drop_model(r);
    r->model.data = oc__bytes(r, &r->model.size);
    r->output_names = (const char **)oc__list(r, &r->output_count, sizeof *r->output_names);
    for (i = 0; i < r->output_count; i++) r->output_names[i] = oc__name(r);
    r->files = (oc_file *)oc__list(r, &r->file_count, sizeof *r->files);
    for (i = 0; i < r->file_count; i++) {
        r->files[i].name = oc__name(r);
        r->files[i].content.data = oc__bytes(r, &r->files[i].content.size);
    }
    if (oc__end_request(r, tag)) {
        r->own.stage = OC__ARRIVED;
        if (!r->load || oc__settle(r, r->load(r))) r->own.stage = OC__LOADED;
    }
    r->own.used_by_model = r->own.used;
    oc__reply(r, OC__TAG('D', 'O', 'N', 'E'), NULL);
}

static inline void oc__on_compile(oc_runner *r, uint32_t tag) {
    if (r->own.stage != OC__LOADED) r->own.is_broken = 1;
    if (oc__end_request(r, tag) && (!r->compile || oc__settle(r, r->compile(r)))) r->own.stage = OC__COMPILED;
    r->own.used_by_model = r->own.used;
    oc__reply(r, OC__TAG('D', 'O', 'N', 'E'), NULL);
}

static inline void oc__on_call(oc_runner *r, uint32_t tag) {
    oc_input *inputs;
    oc_value outputs;
    size_t count, i;
    if (r->own.stage != OC__COMPILED) r->own.is_broken = 1;
    inputs = (oc_input *)oc__list(r, &count, sizeof *inputs);
    for (i = 0; i < count; i++) {
        inputs[i].name = oc__name(r);
        oc__read_value(r, &inputs[i].value, 0);
    }
    outputs.items = NULL;
    if (oc__end_request(r, tag) && oc_new_sequence(r, &outputs, r->output_count) == OC_OK)
        oc__settle(r, r->call(r, inputs, count, outputs.items));
    oc__reply(r, OC__TAG('O', 'U', 'T', 'S'), outputs.items);
    oc__give_back(r, r->own.used_by_model);
}

static inline void oc__on_free(oc_runner *r, uint32_t tag) {
    if (oc__end_request(r, tag)) oc__drop_model(r);
    oc__reply(r, OC__TAG('D', 'O', 'N', 'E'), NULL);
}

/* Answers requests until the link ends. Returns 0 if it ended between two of them, and 1 if it broke off within one,
 * or if one broke the protocol. It may then be called again. */
static inline int oc_serve(oc_runner *r) {
    unsigned char head[12];
    r->own.is_broken = 0;
    while (!r->own.is_broken && !r->read(r, head, 1)) {
        uint32_t tag = 0;
        if (!r->read(r, head + 1, sizeof head - 1)) {
            tag = (uint32_t)oc__from_little_endian(head, 4);
            r->own.unread = oc__from_little_endian(head + 4, 8);
        }
        r->own.failure = 0;
        if (tag == OC__TAG('H', 'E', 'L', 'O')) oc__on_hello(r, tag);
        else if (tag == OC__TAG('L', 'O', 'A', 'D')) oc__on_load(r, tag);
        else if (tag == OC__TAG('C', 'O', 'M', 'P')) oc__on_compile(r, tag);
        else if (tag == OC__TAG('C', 'A', 'L', 'L')) oc__on_call(r, tag);
        else if (tag == OC__TAG('F', 'R', 'E', 'E')) oc__on_free(r, tag);
        else r->own.is_broken = 1;
    }
    oc__drop_model(r);
    return r->own.is_broken;
}

/* ---- Standard input and output, on a POSIX system ---- */

#if !defined(OC_BARE) && (defined(__unix__) || defined(__APPLE__))
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifndef OC_NO_THREADS
#include <pthread.h>
#endif

/* One direction of the link. The bytes from `start` to `end` wait in its buffer. */
typedef struct {
    int descriptor;
    size_t start, end;
    char buffer[1 << 14];
} oc__stream;

static inline oc__stream *oc__stream_of(int standard_descriptor) {
    static oc__stream streams[2];
    return &streams[standard_descriptor];
}

static inline int oc__read_stdio(oc_runner *r, void *data, size_t size) {
    oc__stream *in = oc__stream_of(STDIN_FILENO);
    char *to = (char *)data;
    (void)r;
    while (size) {
        size_t part = in->end - in->start < size ? in->end - in->start : size;
        if (part) {
            memcpy(to, in->buffer + in->start, part);
            in->start += part;
            to += part;
            size -= part;
        } else {
            ssize_t got = read(in->descriptor, in->buffer, sizeof in->buffer);
            if (got < 0 && errno == EINTR) continue;
            if (got <= 0) return -1;
            in->start = 0;
            in->end = (size_t)got;
        }
    }
    return 0;
}

static inline int oc__write_all(int descriptor, const char *data, size_t size) {
    while (size) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno == EINTR) continue;
        if (written <= 0) return -1;
        data += written;
        size -= (size_t)written;
    }
    return 0;
}

static inline int oc__flush_stdio(oc_runner *r) {
    oc__stream *out = oc__stream_of(STDOUT_FILENO);
    size_t size = out->end;
    (void)r;
    out->end = 0;
    return oc__write_all(out->descriptor, out->buffer, size);
}

static inline int oc__write_stdio(oc_runner *r, const void *data, size_t size) {
    oc__stream *out = oc__stream_of(STDOUT_FILENO);
    if (size > sizeof out->buffer - out->end && oc__flush_stdio(r)) return -1;
    if (size > sizeof out->buffer) return oc__write_all(out->descriptor, (const char *)data, size);
    memcpy(out->buffer + out->end, data, size);
    out->end += size;
    return 0;
}

#ifndef OC_NO_THREADS
/* Ends the process a moment after the suite has hung up, in case the main thread is stuck in the runtime. */
static inline void *oc__watch_for_hang_up(void *unused) {
    struct pollfd input;
    input.fd = STDIN_FILENO;
    input.events = POLLHUP;
#ifdef __linux__
    input.events |= 0x2000; /* POLLRDHUP, which is all that a socket reports. Its name needs _GNU_SOURCE */
#endif
    while (poll(&input, 1, -1) < 0)
        if (errno != EINTR) return unused;
    sleep(2);
    _exit(1);
}
#endif

/* Serves on standard input and output, and returns the status for main. From here on, whatever the runtime prints goes
 * to standard error. So start the runtime in `start`, and not before this call. */
static inline int oc_serve_stdio(oc_runner *r) {
    int replies = dup(STDOUT_FILENO);
    if (replies < 0 || fcntl(replies, F_SETFD, FD_CLOEXEC) < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        perror("opconform.h: cannot set standard output aside");
        return 1;
    }
    oc__stream_of(STDOUT_FILENO)->descriptor = replies;
#ifndef OC_NO_THREADS
    {
        pthread_t watcher;
        if (pthread_create(&watcher, NULL, oc__watch_for_hang_up, NULL) || pthread_detach(watcher)) {
            fputs("opconform.h: cannot start a thread; define OC_NO_THREADS to do without\n", stderr);
            return 1;
        }
    }
#endif
    r->read = oc__read_stdio;
    r->write = oc__write_stdio;
    r->flush = oc__flush_stdio;
    if (!oc_serve(r)) return 0;
    fputs("opconform.h: a request was cut short or garbled. This program is for opconform --backend exec\n", stderr);
    return 1;
}
#endif

#endif
