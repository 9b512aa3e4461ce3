#pragma once

namespace terrain::plunder {

inline constexpr int kRoutesStage = 0;
inline constexpr int kTopStage = 1;
inline constexpr int kBottomStage = 2;
inline constexpr int kDetailsStage = 3;

}  // namespace terrain::plunder
