/**
 * @file
 * @brief Prints the length of a path.
 */
#include <stdio.h>

#include "path.h"

int main(void)
{
    const struct point corners[] = {{0, 0}, {3, 4}, {3, 0}};
    printf("%g\n", path_length(&(struct path){corners, 3}));
    return 0;
}
