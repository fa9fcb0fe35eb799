#include "common/platform/files.h"
