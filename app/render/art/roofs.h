#pragma once

#include <cstdint>

#include "app/render/art/shapes.h"

/// The parts that buildings are drawn from.
namespace terrain::art {

inline constexpr QColor kTile{0xCC, 0x62, 0x3A};
inline constexpr QColor kSlate{0x6E, 0x80, 0x92};
inline constexpr QColor kPaving{0xDC, 0xD2, 0xB8};

enum class Ends : std::uint8_t { Gabled, Hipped };
enum class Roofing : std::uint8_t { Tiles, Thatch, Boards, Snow };

/// The ridge runs the long way. Under snow, the colour shows only at the eaves.
void roof(Sketch& sketch, const Box& box, const QColor& colour, Ends ends, Roofing roofing = Roofing::Tiles);
/// A terrace inside a parapet.
void flat_roof(Sketch& sketch, const Box& box, const QColor& colour, Inches height);
void dome(Sketch& sketch, Point centre, Inches radius, const QColor& colour);
/// A long shadow is what tells a tall building from a low one, seen from above.
void tall_shadow(Sketch& sketch, const Box& box, Inches height);
void yard(Sketch& sketch, const QColor& colour);
/// A floor of boards that run the long way.
void decking(Sketch& sketch, const Box& box, const QColor& colour);
/// Steps or rungs, climbing from top to bottom.
void stairs(Sketch& sketch, const Box& box, const QColor& colour);
/// Striped cloth.
void awning(Sketch& sketch, const Box& box, const QColor& stripe);
void chimney(Sketch& sketch, Point at, double size = 1);
void cannon(Sketch& sketch, Point at, Degrees aim, double size = 1);

}  // namespace terrain::art
