#pragma once

class QPainter;

namespace carom {

struct Camera;
struct Construction;
struct Theme;

/// Draws the construction of a bounce, in the camera's pixels and the painter's font.
void drawConstruction(QPainter& painter, const Camera& camera, const Theme& theme, const Construction& construction);

}  // namespace carom
