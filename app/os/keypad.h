/* How the system's keypad behaves. */
#pragma once

/* A Mac has no NumLock. */
#ifdef __APPLE__
enum { OS_KEYPAD_ALWAYS_TYPES = 1 };
#else
enum { OS_KEYPAD_ALWAYS_TYPES = 0 };
#endif
