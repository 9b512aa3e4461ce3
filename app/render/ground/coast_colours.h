#pragma once

#include "app/render/ground/ground_colours.h"

/// A coast's two bitmaps, which are clear where the ground is to show.
namespace terrain {

/// The sand, shingle or paving, and at sea the land behind it. It lies under the routes.
GroundColours beach_colours(const Scenery& scenery, const Shore& shore, const Box& part);

/// The water, from the shallows outwards. It lies over the routes, and fades into each river at its mouth.
GroundColours sea_colours(const Scenery& scenery, const Shore& shore, const Box& part);

}  // namespace terrain
