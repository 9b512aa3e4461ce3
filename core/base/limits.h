#pragma once

#include <cstddef>

/// Input past one of these is refused before it can use much time or memory.
namespace terrain::limits {

inline constexpr std::size_t kTextBytes = std::size_t{8} * 1024 * 1024;
inline constexpr std::size_t kEventBytes = std::size_t{256} * 1024 * 1024;
inline constexpr int kNesting = 32;
inline constexpr double kTableSide = 240;
inline constexpr std::size_t kPieces = 2000;
/// Of a square that the program lays out, as one of a typed grid. Any number may be placed in a square by hand.
inline constexpr std::size_t kPiecesInSquare = 24;
/// Of the places that are clicked to draw one line or one area.
inline constexpr std::size_t kCorners = 100;
/// Of a picture to trace, in Base64.
inline constexpr std::size_t kUnderlayBytes = std::size_t{3} * 1024 * 1024;
inline constexpr std::size_t kRoutes = 100;
inline constexpr int kEventTables = 200;
/// Of each of zones and objectives.
inline constexpr std::size_t kMarkers = 20;
inline constexpr std::size_t kPoints = 1000;
inline constexpr std::size_t kNameLength = 200;
inline constexpr std::size_t kNotesLength = 5000;
inline constexpr std::size_t kLogEntries = 5000;
/// Of answers, and of other things that a plan keeps by key.
inline constexpr std::size_t kKeys = 10'000;
/// Of ids, and of counts.
inline constexpr int kLargestCount = 1'000'000'000;
inline constexpr double kImagePixels = 100e6;
inline constexpr int kImageSide = 32000;
inline constexpr int kBoardsInRun = 10'000'000;
inline constexpr int kPdfPages = 500;
inline constexpr int kLargestMaxGap = 10;

}  // namespace terrain::limits
