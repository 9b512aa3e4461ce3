#pragma once

#include <QColor>

/// The map's colours. A map looks the same in light and dark themes, and on paper.
namespace terrain::palette {

inline constexpr QColor kLine{0x4C, 0x3C, 0x2A};
inline constexpr QColor kShadow{0x16, 0x20, 0x1A, 92};
inline constexpr QColor kGround{0xA9, 0xB8, 0x6B};

inline constexpr QColor kGridLine{0x2E, 0x30, 0x1C, 120};
inline constexpr QColor kFrame{0x58, 0x43, 0x2E};
inline constexpr QColor kPaper{0xFF, 0xFF, 0xFF};
inline constexpr QColor kHalo{0xF7, 0xF4, 0xDE};
inline constexpr QColor kLettering{0x24, 0x1C, 0x12};
inline constexpr QColor kQuietLettering{0x4E, 0x44, 0x32};

inline constexpr QColor kSand{0xEA, 0xDC, 0xAE};
inline constexpr QColor kEarth{0xC6, 0xB0, 0x82};
inline constexpr QColor kRoad{0xDC, 0xC4, 0x96};
inline constexpr QColor kRut{0xB9, 0x9C, 0x6C};
inline constexpr QColor kWater{0x6C, 0xC7, 0xC0};
inline constexpr QColor kShallowWater{0xB5, 0xE0, 0xCC};
inline constexpr QColor kDeepWater{0x21, 0x78, 0x9B};
inline constexpr QColor kWaterEdge{0x6C, 0x94, 0x84};
inline constexpr QColor kFoam{0xF4, 0xFA, 0xF8};
inline constexpr QColor kStone{0xAE, 0xA8, 0x98};
inline constexpr QColor kWood{0xB8, 0x87, 0x4E};
inline constexpr QColor kDarkWood{0x6E, 0x4A, 0x27};
inline constexpr QColor kLeaf{0x58, 0x92, 0x3C};
inline constexpr QColor kDarkLeaf{0x2C, 0x66, 0x38};
inline constexpr QColor kGrass{0xA4, 0xB6, 0x62};

inline constexpr QColor kDesert{0xEC, 0xD8, 0xA8};
inline constexpr QColor kSnow{0xFB, 0xFD, 0xFF};
inline constexpr QColor kSnowShade{0xC2, 0xD2, 0xE2};

inline constexpr QColor kSoil{0xA4, 0x7E, 0x52};
inline constexpr QColor kStraw{0xD6, 0xB4, 0x62};
inline constexpr QColor kMudBrick{0xD6, 0xA8, 0x72};
inline constexpr QColor kBamboo{0xD4, 0xCC, 0x74};

inline constexpr QColor kGood{0x2B, 0x6B, 0x4B};
inline constexpr QColor kBad{0xA5, 0x38, 0x2A};
inline constexpr QColor kNavy{0x22, 0x47, 0x63};
inline constexpr QColor kGold{0xDD, 0xC2, 0x7C};

inline QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity) * colour.alphaF());
  return colour;
}

inline QColor mixed(const QColor& from, const QColor& to, double share) {
  const auto mix = [share](int a, int b) { return qRound(a + ((b - a) * share)); };
  return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

}  // namespace terrain::palette
