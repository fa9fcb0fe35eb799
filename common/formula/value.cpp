#include "common/formula/value.h"
