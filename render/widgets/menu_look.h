/* What a drop-down menu shows. What its items do is the application's business. */
#pragma once

#include "core/base/text.h"
#include "render/canvas/geometry.h"

typedef enum {
    MENU_NONE,
    MENU_SOLVER, /* of one panel */
    MENU_ADD_PANEL,
    MENU_VIEWS,
    MENU_CODE_LANGUAGE,
    MENU_BASE,
    MENU_MORE,
    MENU_LANGUAGE,
} MenuId;

enum { MOST_MENU_ITEMS = 32 };

typedef struct {
    const char *label;
    const char *keys; /* or NULL */
    bool chosen;
    bool enabled;
    bool starts_group;
} MenuItemLook;

typedef struct {
    MenuId id;   /* MENU_NONE: no menu is open */
    Rect anchor; /* its button, in pixels */
    int focus;   /* the item that Enter chooses, or -1 */
    int count;
    MenuItemLook items[MOST_MENU_ITEMS];
} MenuLook;
