/* A table is a graph of nodes, each of which says what may stand at one place of a frame.
 *
 * The functions that walk a value have three outcomes: a result; failure with an exception set;
 * and failure without one, which means "not the plain case" and sends the frame to Python.
 *
 * Python code can run during a walk (a finalizer, a signal handler, a LATER node), and with it
 * other threads. So a walk owns a reference to each value that it is inside, and asks a list for
 * its size at each step.
 */
#ifndef SPEEDUPS_H
#define SPEEDUPS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Changes whenever the rows that Node() takes do, or their meaning. */
#define TABLE_VERSION 1

/* Deeper values go to Python. This ends cycles, and keeps the C stack small. */
#define MOST_DEPTH 64

/* Each comment gives the arguments of Node() that follow the kind's name. */
typedef enum {
    /* Plain data, which is only checked. */
    ANY,     /* () */
    TYPE,    /* (exact type) */
    NUMBER,  /* (takes fractions, low, high) */
    ONE_OF,  /* (values) */
    ANY_OF,  /* (nodes): with none, nothing fits */
    RECORD,  /* (members, node for other keys) */
    /* Containers, which a reader builds. */
    ARRAY,   /* (node, least, most) */
    MAP,     /* (node) */
    MODEL,   /* (members, node for other keys, class, field for other keys, keys it may not hold) */
    /* A value that differs between the wire and the model. */
    CONSTANT,  /* (value): a reader gives this very object */
    NULLABLE,  /* (node, the model's stand-in for null) */
    FILLED,    /* (node, what to write for None) */
    EXCEPT,    /* (node, values that go to Python) */
    WRAPPED,   /* (node, the subclass of dict that the model holds) */
    /* Choices, which lead to another node. */
    BY_TYPE,    /* ({exact type: node}) */
    BY_CONTEXT, /* ({the call's context, a string or None: node}) */
    BY_TAG,     /* (key, {string or None: node}, node for other strings) */
    BY_KEY,     /* (key, must be true as well, node if so, node if not) */
    LATER,      /* (function): called for the node on first use */
} Kind;

typedef struct Node Node;

/* From the row (key, node, required), to which a model adds (label, field, blank). */
typedef struct {
    const char *key; /* UTF-8; NULL for a field that is not on the wire, and may only fit `node` */
    Py_ssize_t key_size;
    Node *node;
    int required;
    const char *label; /* the key in JSON, with its colon */
    Py_ssize_t label_size;
    Py_ssize_t offset; /* of the field in an instance */
    PyObject *blank;   /* what a reader gives the field if the key is absent */
} Member;

struct Node {
    PyObject_HEAD
    PyObject *row;     /* the arguments, which keep all the borrowed references below alive */
    PyObject *choices; /* owned: a copy of the row's dict */
    Node *target;      /* owned: what a LATER node's function gave */
    Kind kind;
    int flag;
    PyObject *object, *reserved;
    Node *inner, *other;
    double low, high;
    Member *members;
    Py_ssize_t count, extra_offset;
};

static inline PyObject **field_at(PyObject *model, Py_ssize_t offset)
{
    return (PyObject **)((char *)model + offset);
}

static inline bool is_array(Node *node, PyObject *value)
{
    double size = PyList_CheckExact(value) ? (double)PyList_Size(value) : -1;
    return node->low <= size && size <= node->high;
}

/* node.c */
PyObject *node_new(PyTypeObject *type, PyObject *row, PyObject *keywords);
int node_traverse(Node *node, visitproc visit, void *arg);
int node_clear(Node *node);
void node_dealloc(Node *node);
Node *choose(Node *node, PyObject *value, PyObject *context);
const char *utf8_of(PyObject *text, Py_ssize_t *size);

static inline Node *chosen(Node *node, PyObject *value, PyObject *context)
{
    return node->kind < BY_TYPE ? node : choose(node, value, context);
}

/* read.c */
bool fits(Node *node, PyObject *value, int depth);
PyObject *read_value(Node *node, PyObject *value, PyObject *context, int depth);

/* write.c */
PyObject *write_frame(Node *node, PyObject *value, PyObject *context, PyObject *dumps);

#endif
