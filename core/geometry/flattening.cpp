#include "core/geometry/flattening.h"

#include <algorithm>

namespace carom {
namespace {

int chordCount(const Piece& piece, double tolerance) {
    constexpr double mostChords = 4096;
    if (!piece.isArc()) {
        return 1;
    }
    // A chord under an arc of length s sags by less than s² / 8r.
    const double needed = std::ceil(piece.length() / std::sqrt(8 * piece.radius() * tolerance));
    return static_cast<int>(std::clamp(needed, 1.0, mostChords));
}

}  // namespace

std::vector<Vec2> flattened(const Outline& outline, double tolerance) {
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < outline.pieceCount(); ++index) {
        const Piece piece = outline.piece(index);
        if (index == 0) {
            points.push_back(piece.from);
        }
        const int chords = chordCount(piece, tolerance);
        for (int chord = 1; chord < chords; ++chord) {
            points.push_back(piece.pointAt(static_cast<double>(chord) / chords));
        }
        points.push_back(piece.to);
    }
    return points;
}

}  // namespace carom
