#pragma once

#include <string_view>

namespace terrain::bolt {

inline constexpr int kRoutesStage = 0;
inline constexpr int kTopStage = 1;
inline constexpr int kBottomStage = 2;
inline constexpr int kSidesStage = 3;

inline constexpr std::string_view kFirstPlayer = "First player";
inline constexpr std::string_view kSecondPlayer = "Second player";

}  // namespace terrain::bolt
