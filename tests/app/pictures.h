#pragma once

#include <QImage>
#include <algorithm>
#include <cstdlib>

namespace terrain::test {

/// The largest difference in red, from 0 to 255, once both pictures are reduced to this many pixels a side.
inline int difference(const QImage& one, const QImage& other, int side) {
  const QImage a = one.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  const QImage b = other.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  int largest = 0;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) largest = std::max(largest, std::abs(qRed(a.pixel(x, y)) - qRed(b.pixel(x, y))));
  }
  return largest;
}

/// The edges of letters vary by a few shades from one drawing to the next.
inline bool look_the_same(const QImage& one, const QImage& other) {
  return !one.isNull() && one.size() == other.size() && difference(one, other, 600) <= 4;
}

}  // namespace terrain::test
