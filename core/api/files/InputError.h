#pragma once

// Every reader throws an InputError, whose message names the file, the field and the cause.

#include "formats/text/InputError.h"
