/* Builds nodes from their rows, and follows choices. */
#include "speedups.h"

#include <structmember.h>

static const char *const KIND_NAMES[] = {
    "any", "type", "number", "one_of", "any_of", "record", "array", "map", "model",
    "constant", "nullable", "filled", "except", "wrapped",
    "by_type", "by_context", "by_tag", "by_key", "later",
};

static bool refuse(const char *cause)
{
    if (!PyErr_Occurred())
        PyErr_SetString(PyExc_TypeError, cause);
    return false;
}

/* Where instances keep a field: its descriptor names the class whose table of slots says so. */
static bool find_offset(PyObject *class, const char *field, Py_ssize_t *offset)
{
    PyObject *descriptor = PyObject_GetAttrString(class, field), *owner = NULL;
    PyMemberDef *slot = NULL;
    if (descriptor && Py_IS_TYPE(descriptor, &PyMemberDescr_Type))
        owner = PyObject_GetAttrString(descriptor, "__objclass__");
    if (owner && PyType_IsSubtype((PyTypeObject *)class, (PyTypeObject *)owner))
        slot = PyType_GetSlot((PyTypeObject *)owner, Py_tp_members);
    while (slot && slot->name && (slot->type != T_OBJECT_EX || strcmp(slot->name, field)))
        slot++;
    *offset = slot && slot->name ? slot->offset : 0;
    Py_XDECREF(descriptor);
    Py_XDECREF(owner);
    return *offset || refuse("a field is a slot of its class");
}

static bool parse_members(Node *node, PyObject *rows)
{
    node->count = PyTuple_Size(rows);
    if (!(node->members = PyMem_Calloc(node->count, sizeof(Member))))
        return PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < node->count; i++) {
        Member *m = &node->members[i];
        PyObject *row = PyTuple_GetItem(rows, i);
        const char *field = NULL;
        if (!PyTuple_Check(row))
            return refuse("a member is a tuple");
        if (!PyArg_ParseTuple(row, node->kind == MODEL ? "z#O!py#sO" : "s#O!p", &m->key,
                              &m->key_size, Py_TYPE((PyObject *)node), &m->node, &m->required,
                              &m->label, &m->label_size, &field, &m->blank))
            return false;
        if (field && !find_offset(node->object, field, &m->offset))
            return false;
    }
    return true;
}

static bool are_nodes(PyObject *items, PyTypeObject *type)
{
    PyObject *list = PyDict_Check(items) ? PyDict_Values(items) : PySequence_List(items);
    bool all = list;
    for (Py_ssize_t i = 0; all && i < PyList_Size(list); i++)
        all = Py_IS_TYPE(PyList_GetItem(list, i), type);
    Py_XDECREF(list);
    return all || refuse("a choice leads to a node");
}

static bool copy_choices(Node *node, PyObject *choices)
{
    node->choices = PyDict_Copy(choices);
    return node->choices && are_nodes(node->choices, Py_TYPE((PyObject *)node));
}

static bool parse_row(Node *n)
{
    PyTypeObject *node = Py_TYPE((PyObject *)n), *tuple = &PyTuple_Type, *class = &PyType_Type;
    PyObject *members, *choices;
    const char *name, *extra;
#define PARSE(format, ...) PyArg_ParseTuple(n->row, "s" format ":Node", &name, __VA_ARGS__)
    switch (n->kind) {
    case ANY:
        return true;
    case TYPE: case CONSTANT: case LATER:
        return PARSE("O", &n->object);
    case NUMBER:
        return PARSE("pdd", &n->flag, &n->low, &n->high);
    case ONE_OF: case ANY_OF:
        if (!PARSE("O!", tuple, &n->object))
            return false;
        n->count = PyTuple_Size(n->object);
        return n->kind == ONE_OF || are_nodes(n->object, node);
    case RECORD:
        return PARSE("O!O!", tuple, &members, node, &n->inner) && parse_members(n, members);
    case ARRAY:
        return PARSE("O!dd", node, &n->inner, &n->low, &n->high);
    case MAP:
        return PARSE("O!", node, &n->inner);
    case MODEL:
        return PARSE("O!O!O!sO!", tuple, &members, node, &n->inner, class, &n->object, &extra,
                     &PyFrozenSet_Type, &n->reserved) &&
               find_offset(n->object, extra, &n->extra_offset) && parse_members(n, members);
    case NULLABLE: case FILLED: case EXCEPT: case WRAPPED:
        return PARSE("O!O", node, &n->inner, &n->object);
    case BY_TYPE: case BY_CONTEXT:
        return PARSE("O!", &PyDict_Type, &choices) && copy_choices(n, choices);
    case BY_TAG:
        return PARSE("UO!O!", &n->object, &PyDict_Type, &choices, node, &n->other) &&
               copy_choices(n, choices);
    case BY_KEY:
        return PARSE("UpO!O!", &n->object, &n->flag, node, &n->inner, node, &n->other);
    }
    return false;
}

PyObject *node_new(PyTypeObject *type, PyObject *row, PyObject *keywords)
{
    PyObject *name = PyTuple_Size(row) && !keywords ? PyTuple_GetItem(row, 0) : Py_None;
    for (int kind = ANY; kind <= LATER && PyUnicode_Check(name); kind++) {
        if (PyUnicode_CompareWithASCIIString(name, KIND_NAMES[kind]))
            continue;
        Node *node = (Node *)PyType_GenericAlloc(type, 0);
        if (!node)
            return NULL;
        node->kind = kind;
        node->row = Py_NewRef(row);
        if (!parse_row(node))
            Py_CLEAR(node);
        return (PyObject *)node;
    }
    return PyErr_Format(PyExc_TypeError, "a row starts with the name of a kind, not %R", name);
}

int node_traverse(Node *node, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)node));
    Py_VISIT(node->row);
    Py_VISIT(node->choices);
    Py_VISIT(node->target);
    return 0;
}

/* A row holds only what is older than its node, so every cycle of nodes has a target in it. */
int node_clear(Node *node)
{
    Py_CLEAR(node->target);
    return 0;
}

void node_dealloc(Node *node)
{
    PyObject *type = (PyObject *)Py_TYPE((PyObject *)node);
    PyObject_GC_UnTrack(node);
    node_clear(node);
    Py_XDECREF(node->row);
    Py_XDECREF(node->choices);
    PyMem_Free(node->members);
    PyObject_GC_Del(node);
    Py_DECREF(type);
}

static Node *resolve(Node *node)
{
    PyObject *made = PyObject_CallNoArgs(node->object);
    if (made && !Py_IS_TYPE(made, Py_TYPE((PyObject *)node)))
        refuse("the function of a later node gives a node");
    else if (made && !node->target) /* another thread may have been quicker */
        node->target = (Node *)Py_NewRef(made);
    Py_XDECREF(made);
    return PyErr_Occurred() ? NULL : node->target;
}

static Node *by_name(Node *node, PyObject *name)
{
    if (name != Py_None && !PyUnicode_CheckExact(name))
        return NULL;
    Node *found = (Node *)PyDict_GetItem(node->choices, name);
    return found ? found : node->other;
}

/* The node that is no choice, or NULL. Only parsed JSON is told apart by its keys. */
Node *choose(Node *node, PyObject *value, PyObject *context)
{
    while (node && node->kind >= BY_TYPE) {
        if (node->kind == LATER) {
            node = node->target ? node->target : resolve(node);
        } else if (node->kind == BY_TYPE) {
            node = (Node *)PyDict_GetItem(node->choices, (PyObject *)Py_TYPE(value));
        } else if (node->kind == BY_CONTEXT) {
            node = by_name(node, context);
        } else {
            if (!PyDict_CheckExact(value))
                return NULL;
            PyObject *member = Py_XNewRef(PyDict_GetItemWithError(value, node->object));
            int holds = member && node->flag ? PyObject_IsTrue(member) : member != NULL;
            if (holds < 0 || (!member && PyErr_Occurred()))
                node = NULL;
            else if (node->kind == BY_TAG)
                node = by_name(node, member ? member : Py_None);
            else
                node = holds ? node->inner : node->other;
            Py_XDECREF(member);
        }
    }
    return node;
}

/* NULL for anything but a string, and for one with half a surrogate pair. */
const char *utf8_of(PyObject *text, Py_ssize_t *size)
{
    if (!PyUnicode_CheckExact(text))
        return NULL;
    const char *bytes = PyUnicode_AsUTF8AndSize(text, size);
    if (!bytes && PyErr_ExceptionMatches(PyExc_UnicodeEncodeError))
        PyErr_Clear();
    return bytes;
}
