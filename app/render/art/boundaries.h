#pragma once

#include "app/render/art/shapes.h"

/// Fences, walls and hedges. Each runs along a line, which may bend or turn corners.
namespace terrain::art {

struct Boundary {
  void (*paint)(Sketch&, const Polyline&, Inches thickness) = nullptr;
  /// Round a piece of the usual size.
  Inches thickness = 0;

  /// Encloses the piece just inside its footprint, with a gate in the top side.
  void operator()(Sketch& sketch) const;
};

/// Down the middle of a strip, whose outline goes out along one side and back along the other.
void along_strip(Sketch& sketch, const Boundary& boundary);

void rail_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void bamboo_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void thorn_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void snow_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void palisade(Sketch& sketch, const Polyline& line, Inches thickness);

void stone_wall(Sketch& sketch, const Polyline& line, Inches thickness);
void log_wall(Sketch& sketch, const Polyline& line, Inches thickness);
void mud_wall(Sketch& sketch, const Polyline& line, Inches thickness);
void snowy_wall(Sketch& sketch, const Polyline& line, Inches thickness);

void hedge(Sketch& sketch, const Polyline& line, Inches thickness);
/// Low, pale and in blossom.
void hawthorn_hedge(Sketch& sketch, const Polyline& line, Inches thickness);
/// A hedge with trees in it, on an earth bank.
void bocage(Sketch& sketch, const Polyline& line, Inches thickness);

/// Points about `spacing` apart along a line, with one on each end and each sharp corner.
Polyline posts_along(const Polyline& line, Inches spacing);

inline constexpr Boundary kRailFence{rail_fence, 0.42};
inline constexpr Boundary kBambooFence{bamboo_fence, 0.45};
inline constexpr Boundary kThornFence{thorn_fence, 0.5};
inline constexpr Boundary kSnowFence{snow_fence, 0.45};
inline constexpr Boundary kStoneWall{stone_wall, 0.55};
inline constexpr Boundary kLogWall{log_wall, 0.55};
inline constexpr Boundary kMudWall{mud_wall, 0.55};
inline constexpr Boundary kSnowyWall{snowy_wall, 0.55};
inline constexpr Boundary kHedge{hedge, 0.7};
inline constexpr Boundary kHawthornHedge{hawthorn_hedge, 0.8};
inline constexpr Boundary kBocage{bocage, 1.15};

}  // namespace terrain::art
