#pragma once

/// How long each part of a reveal takes at the normal speed, in milliseconds.
namespace terrain::durations {

inline constexpr double kDieTumble = 640;
inline constexpr double kArrowSpin = 1400;
inline constexpr double kCardSlide = 380;
inline constexpr double kBetweenCards = 55;
inline constexpr double kCardFlip = 340;
/// A black card stays face up this long before it fades.
inline constexpr double kCardShown = 380;
inline constexpr double kCardFade = 240;
inline constexpr double kRouteDrawing = 850;
inline constexpr double kLanding = 360;
inline constexpr double kBetweenLandings = 40;
inline constexpr double kCounting = 420;
/// The last card or roll stays in the panel this long before a question or the balance takes its place.
inline constexpr double kLastStepShown = 700;
/// Autoplay waits this long after each reveal.
inline constexpr double kAutoplayPause = 320;

}  // namespace terrain::durations
