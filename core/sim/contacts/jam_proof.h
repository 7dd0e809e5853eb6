#pragma once

#include "core/sim/contacts/contact_solver.h"

namespace carom {

/// Whether a prepared problem of equal balls, from rest, has no solution slower than `squirt` times a wall's `advance`.
bool isInfeasible(ContactSolver& solver, double advance, double squirt);

}  // namespace carom
