#pragma once

#include <QColor>

/// The map's colours. A map looks the same in light and dark themes, and on paper.
namespace terrain::palette {

inline constexpr QColor kLine{0x3A, 0x2E, 0x20};
inline constexpr QColor kShadow{0x2A, 0x2A, 0x10, 70};
inline constexpr QColor kGround{0xD8, 0xD7, 0xA2};
inline constexpr QColor kGroundShade{0xB9, 0xC1, 0x80};
inline constexpr QColor kGridLine{0x5E, 0x5C, 0x36, 110};
inline constexpr QColor kFrame{0x58, 0x43, 0x2E};
inline constexpr QColor kPaper{0xFF, 0xFF, 0xFF};
inline constexpr QColor kHalo{0xF7, 0xF4, 0xDE};
inline constexpr QColor kLettering{0x24, 0x1C, 0x12};
inline constexpr QColor kQuietLettering{0x4E, 0x44, 0x32};

inline constexpr QColor kSand{0xEF, 0xE0, 0xAE};
inline constexpr QColor kEarth{0xC9, 0xB0, 0x7E};
inline constexpr QColor kRoad{0xE3, 0xC9, 0x96};
inline constexpr QColor kRut{0xB4, 0x94, 0x5E};
inline constexpr QColor kWater{0x78, 0xAE, 0xBF};
inline constexpr QColor kShallowWater{0xB4, 0xDA, 0xD6};
inline constexpr QColor kDeepWater{0x35, 0x6C, 0x92};
inline constexpr QColor kWaterEdge{0x3C, 0x62, 0x70};
inline constexpr QColor kFoam{0xF4, 0xFA, 0xF8};
inline constexpr QColor kStone{0xB3, 0xAF, 0xA3};
inline constexpr QColor kWood{0xB8, 0x87, 0x4E};
inline constexpr QColor kDarkWood{0x6E, 0x4A, 0x27};
inline constexpr QColor kLeaf{0x6C, 0x9A, 0x48};
inline constexpr QColor kDarkLeaf{0x37, 0x68, 0x38};
inline constexpr QColor kGrass{0xC0, 0xCB, 0x78};
inline constexpr QColor kPasture{0xC6, 0xD4, 0x94};
inline constexpr QColor kJungleFloor{0xAE, 0xC6, 0x88};
inline constexpr QColor kDesert{0xEC, 0xD8, 0xA8};
inline constexpr QColor kSnow{0xFB, 0xFD, 0xFF};
inline constexpr QColor kSnowShade{0xC2, 0xD2, 0xE2};
inline constexpr QColor kSea{0x8C, 0xBC, 0xCC};
inline constexpr QColor kSoil{0xA4, 0x7E, 0x52};
inline constexpr QColor kStraw{0xD6, 0xB4, 0x62};
inline constexpr QColor kMudBrick{0xD6, 0xA8, 0x72};
inline constexpr QColor kBamboo{0xD4, 0xCC, 0x74};

inline constexpr QColor kGood{0x2B, 0x6B, 0x4B};
inline constexpr QColor kDoubtful{0x8A, 0x5A, 0x00};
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
