#pragma once

// parsePolicy() reads the file that an artist has saved, and throws an InputError if it is not sound.

#include "formats/documents/PolicyFile.h"
