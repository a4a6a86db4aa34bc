// Arithmetic that reads the same for one float, eight floats and a CUDA thread.
#pragma once

#include <math.h>
#include <stdint.h>

// Always inlined, so that no copy compiled for AVX2 can be linked into plain code.
#ifdef __CUDACC__
#define SCREE_INLINE __device__ __forceinline__
#else
#define SCREE_INLINE inline __attribute__((always_inline))
#endif

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace scree {

// Keeps a quotient finite when its divisor is zero.
constexpr float kTiny = 1e-30f;

SCREE_INLINE float root(float value) { return sqrtf(value); }
SCREE_INLINE double root(double value) { return sqrt(value); }
SCREE_INLINE float magnitude(float value) { return fabsf(value); }
SCREE_INLINE float raised(float base, float exponent) { return powf(base, exponent); }

#ifdef __AVX2__
using Eight = float __attribute__((vector_size(32)));

SCREE_INLINE Eight root(Eight value) { return _mm256_sqrt_ps(value); }
SCREE_INLINE Eight magnitude(Eight value) { return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), value); }

SCREE_INLINE Eight raised(Eight base, Eight exponent) {
  for (int lane = 0; lane < 8; lane++) base[lane] = powf(base[lane], exponent[lane]);
  return base;
}
#endif

template <class T> SCREE_INLINE T least(T a, T b) { return a < b ? a : b; }
template <class T> SCREE_INLINE T most(T a, T b) { return a > b ? a : b; }
template <class T> SCREE_INLINE T clamped(T value, T low, T high) { return least(most(value, low), high); }

// The same number in each lane.
template <class T> SCREE_INLINE T all(float value) { return value - T{}; }

template <class T> struct Vec {
  T x, y, z;
};

template <class T> SCREE_INLINE Vec<T> operator+(Vec<T> a, Vec<T> b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
template <class T> SCREE_INLINE Vec<T> operator-(Vec<T> a, Vec<T> b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
template <class T> SCREE_INLINE Vec<T> operator-(Vec<T> a) { return {-a.x, -a.y, -a.z}; }
template <class T> SCREE_INLINE Vec<T> operator*(T factor, Vec<T> a) { return {factor * a.x, factor * a.y, factor * a.z}; }
template <class T> SCREE_INLINE T dot(Vec<T> a, Vec<T> b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
template <class T> SCREE_INLINE T length(Vec<T> a) { return root(dot(a, a)); }

template <class T> SCREE_INLINE Vec<T> cross(Vec<T> a, Vec<T> b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class To, class From> SCREE_INLINE Vec<To> as(Vec<From> a) { return {To(a.x), To(a.y), To(a.z)}; }

// Adds to a counter that other threads add to, and returns what it held.
SCREE_INLINE int32_t takeTicket(int32_t* counter) {
#ifdef __CUDACC__
  return atomicAdd(counter, 1);
#else
  return __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED);
#endif
}

SCREE_INLINE void addShared(int64_t* sum, int64_t term) {
#ifdef __CUDACC__
  atomicAdd(reinterpret_cast<unsigned long long*>(sum), static_cast<unsigned long long>(term));
#else
  __atomic_fetch_add(sum, term, __ATOMIC_RELAXED);
#endif
}

}  // namespace scree
