// WebGL's functions need no loader.
#pragma once

#include <GLES3/gl3.h>
