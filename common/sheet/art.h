// The path that chapters of release 0.1 use for common/sprites/art.h.
#pragma once

#include "common/sprites/art.h"
