#ifndef INCLMAP_UPDATE_PNG_H
#define INCLMAP_UPDATE_PNG_H

#include "markup.h"

/* Whether @png has the signature, right checksums and an end. */
bool png_is_whole(Span png);

#endif
