#include "common/progress/store.h"
