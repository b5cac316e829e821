/* Keys, as the keyboards of the scene's language name them. */
#pragma once

#include "render/ui.h"

/* `keys` is spelt as in the action table: "Ctrl+Y or Ctrl+Shift+Z". NULL gives an empty phrase. */
Phrase key_names(const Ui *ui, const char *keys);
