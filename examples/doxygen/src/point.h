/**
 * @file
 * @brief Points in the plane.
 */
#ifndef POINT_H
#define POINT_H

/** A position. */
struct point {
    double x, y;
};

#endif
