/* A site does not record its settings, but its .md5 files and names show when a guess is right. */
#ifndef INCLMAP_UPDATE_CALIBRATE_H
#define INCLMAP_UPDATE_CALIBRATE_H

#include "look.h"

/* Change @look until it gives as many of the site's graphs as can be. Options that are @known stay.
 */
bool calibrate(Look *look, const Sources *sources, bool known, char **error);

#endif
