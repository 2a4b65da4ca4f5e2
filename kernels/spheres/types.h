// The soft spheres' parameters.
#pragma once
#include "collision/types.h"

struct SphereParams {
    float stiffness;
    float damping;
    float shear;
    float attraction;
    // What drag leaves of a velocity after one substep.
    float drag_factor;
};

UNIFORM(spheres, SphereParams)
