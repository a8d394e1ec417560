/* Checks plain data, and builds models from parsed JSON. The JSON is never changed. */
#include "speedups.h"

#include <math.h>

#define EXACT_IN_A_DOUBLE (1LL << 53)

/* Gives `member` NULL for a key that the node does not declare. */
static bool find_member(Node *node, PyObject *key, Member **member)
{
    Py_ssize_t size;
    const char *name = utf8_of(key, &size);
    *member = NULL;
    for (Member *m = node->members; name && !*member && m < node->members + node->count; m++)
        if (m->key_size == size && m->key && !memcmp(m->key, name, size))
            *member = m;
    return name;
}

static bool is_same(PyObject *value, PyObject *scalar)
{
    return Py_TYPE(value) == Py_TYPE(scalar) && PyObject_RichCompareBool(value, scalar, Py_EQ) > 0;
}

static bool fits_number(Node *node, PyObject *value)
{
    double number;
    if (PyLong_CheckExact(value)) {
        if (isinf(node->low) && isinf(node->high))
            return true;
        int overflow;
        long long whole = PyLong_AsLongLongAndOverflow(value, &overflow);
        if (overflow || whole >= EXACT_IN_A_DOUBLE || whole <= -EXACT_IN_A_DOUBLE)
            return false;
        number = (double)whole;
    } else if (node->flag && PyFloat_CheckExact(value)) {
        number = PyFloat_AsDouble(value);
    } else {
        return false;
    }
    return node->low <= number && number <= node->high;
}

static bool fits_held(Node *node, PyObject *value, int depth)
{
    Py_INCREF(value);
    bool fitting = fits(node, value, depth + 1);
    Py_DECREF(value);
    return fitting;
}

static bool fits_record(Node *node, PyObject *object, int depth)
{
    PyObject *key, *value;
    Py_ssize_t position = 0, missing = 0;
    for (Py_ssize_t i = 0; i < node->count; i++)
        missing += node->members[i].required;
    while (PyDict_Next(object, &position, &key, &value)) {
        Member *member = NULL;
        if (node->count && !find_member(node, key, &member))
            return false;
        if (!fits_held(member ? member->node : node->inner, value, depth))
            return false;
        missing -= member && member->required;
    }
    return !missing;
}

/* ANY does not look inside: parsed JSON needs no check, and the writer makes its own. */
bool fits(Node *node, PyObject *value, int depth)
{
    if (depth > MOST_DEPTH || !(node = chosen(node, value, Py_None)))
        return false;
    switch (node->kind) {
    case ANY:
        return true;
    case TYPE:
        return (PyObject *)Py_TYPE(value) == node->object;
    case NUMBER:
        return fits_number(node, value);
    case CONSTANT:
        return value == node->object || is_same(value, node->object);
    case ONE_OF: case ANY_OF:
        for (Py_ssize_t i = 0; i < node->count; i++) {
            PyObject *arm = PyTuple_GetItem(node->object, i);
            if (node->kind == ONE_OF ? is_same(value, arm) : fits((Node *)arm, value, depth + 1))
                return true;
            if (PyErr_Occurred())
                break;
        }
        return false;
    case EXCEPT:
        return fits(node->inner, value, depth + 1) && !PySequence_Contains(node->object, value);
    case RECORD: case MAP:
        return PyDict_CheckExact(value) && fits_record(node, value, depth);
    case ARRAY:
        for (Py_ssize_t i = 0; PyList_CheckExact(value) && i < PyList_Size(value); i++)
            if (!fits_held(node->inner, PyList_GetItem(value, i), depth))
                return false;
        return is_array(node, value);
    default:
        return false;
    }
}

static PyObject *read_held(Node *node, PyObject *value, PyObject *context, int depth)
{
    Py_INCREF(value);
    if (node->kind == ANY || (node->kind == TYPE && (PyObject *)Py_TYPE(value) == node->object))
        return value;
    PyObject *read = read_value(node, value, context, depth + 1);
    Py_DECREF(value);
    return read;
}

/* Reads `value` into `object[key]`. */
static bool read_entry(Node *node, PyObject *object, PyObject *key, PyObject *value,
                       PyObject *context, int depth)
{
    Py_INCREF(key);
    PyObject *read = read_held(node, value, context, depth);
    bool stored = read && PyDict_SetItem(object, key, read) == 0;
    Py_XDECREF(read);
    Py_DECREF(key);
    return stored;
}

static bool fill_model(Node *node, PyObject *model, PyObject *object, PyObject *context, int depth)
{
    PyObject *key, *value, *extra = *field_at(model, node->extra_offset) = PyDict_New();
    Py_ssize_t position = 0;
    while (extra && PyDict_Next(object, &position, &key, &value)) {
        Member *member;
        if (!find_member(node, key, &member))
            return false;
        if (member) {
            PyObject **field = field_at(model, member->offset);
            if (*field || !(*field = read_held(member->node, value, context, depth)))
                return false;
        } else if (PySet_Contains(node->reserved, key) ||
                   !read_entry(node->inner, extra, key, value, context, depth)) {
            return false;
        }
    }
    for (Member *member = node->members; member < node->members + node->count; member++) {
        PyObject **field = field_at(model, member->offset);
        if (!*field && member->required)
            return false;
        if (!*field)
            *field = Py_NewRef(member->blank);
    }
    return extra;
}

PyObject *read_value(Node *node, PyObject *value, PyObject *context, int depth)
{
    PyObject *read = NULL, *key, *item;
    Py_ssize_t position = 0;
    if (depth > MOST_DEPTH || !(node = chosen(node, value, context)))
        return NULL;
    switch (node->kind) {
    case MODEL:
        if (PyDict_CheckExact(value))
            read = PyType_GenericAlloc((PyTypeObject *)node->object, 0);
        if (read && !fill_model(node, read, value, context, depth))
            Py_CLEAR(read);
        return read;
    case ARRAY: /* The copy is ours alone, so its size holds. */
        if (is_array(node, value))
            read = PyList_GetSlice(value, 0, PY_SSIZE_T_MAX);
        for (Py_ssize_t i = 0, size = read ? PyList_Size(read) : 0; read && i < size; i++) {
            item = read_held(node->inner, PyList_GetItem(read, i), context, depth);
            if (!item || PyList_SetItem(read, i, item) < 0)
                Py_CLEAR(read);
        }
        return read;
    case MAP:
        if (PyDict_CheckExact(value))
            read = PyDict_New();
        while (read && PyDict_Next(value, &position, &key, &item))
            if (!read_entry(node->inner, read, key, item, context, depth))
                Py_CLEAR(read);
        return read;
    case NULLABLE:
        if (value == Py_None)
            return Py_NewRef(node->object);
        return read_value(node->inner, value, context, depth + 1);
    case FILLED:
        return read_value(node->inner, value, context, depth + 1);
    case WRAPPED:
        if ((item = read_value(node->inner, value, context, depth + 1)))
            read = PyObject_CallFunctionObjArgs(node->object, item, NULL);
        Py_XDECREF(item);
        return read;
    case CONSTANT:
        return fits(node, value, depth) ? Py_NewRef(node->object) : NULL;
    default:
        return fits(node, value, depth) ? Py_NewRef(value) : NULL;
    }
}
