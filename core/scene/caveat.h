/* What a scene asks for that does not apply to its panels. */
#pragma once

#include "core/base/message.h"
#include "core/scene/timeline.h"

/* A sentence that says so and what happens instead; empty if all applies. */
Message scene_caveat(const Scene *scene, const Panels *panels);
