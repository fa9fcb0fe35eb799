// The path that chapters of release 0.1 use for common/text/text.h.
#pragma once

#include "common/text/text.h"
