# shellcheck shell=bash disable=SC2154
# What the build scripts of the JavaCPP bindings share. Results are kept in a per-user cache under a hash of their inputs.
# A script sets classes, classpath, jdk, required, title and natives, and defines `build FOLDER`, before it calls `deliver`.

readonly compiler=${CXX:-c++}
readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/scree/build
readonly licenses=META-INF/licenses
readonly stamp=$classes/../natives.sha256

clear_output() {
  rm -rf "${classes:?}/org" "${classes:?}/$natives" "${classes:?}/$licenses"/*/ "$stamp"
}

# Ends the step without natives. Scree shows the reason to its users.
give_up() {
  clear_output
  if [[ $required == true ]]; then
    echo "$title is required, but $1." >&2
    exit 1
  fi
  echo "Building without $title: $1." >&2
  mkdir -p "$classes/$natives"
  echo "$1" >"$classes/$natives/missing.txt"
  exit 0
}

need() {
  command -v "$1" >/dev/null || give_up "$1 was not found; install $2 and build again"
}

# Has JavaCPP write the JNI code of the class $1 into the folder $2.
generate_jni() {
  "$jdk/bin/java" -cp "$classpath" org.bytedeco.javacpp.tools.Builder -cp "$classes" -nocompile -d "$2" "$1" >"$2.log" 2>&1
}

# The generated code looks up JavaCPP's classes as it loads. Their packages are annotated for export, which bnd obeys,
# and Bullet's adapter could then be wired to this copy. Plain descriptors take the place of the annotated ones.
stage_javacpp() {
  local out=$1 sources=$2 jar descriptor package
  jar=$(tr : '\n' <<<"$classpath" | grep '/javacpp-[^/]*\.jar$')
  (cd "$out" && "$jdk/bin/jar" --extract --file "$jar" org/bytedeco/javacpp)
  rm -f "$out"/org/bytedeco/javacpp/tools/*Mojo*
  for descriptor in $(cd "$out" && find org -name package-info.class); do
    package=$(dirname "$descriptor" | tr / .)
    mkdir -p "$sources/$package"
    echo "package $package;" >"$sources/$package/package-info.java"
  done
  "$jdk/bin/javac" --release 17 -Xpkginfo:always -d "$out" "$sources"/*/package-info.java
}

# Fills the cache folder $1, whole or not at all.
build_whole() {
  local work=$cache/work
  need "$compiler" "a C++ compiler such as g++"
  rm -rf "$work"
  mkdir -p "$work/out/$natives"
  build "$work"
  stage_javacpp "$work/out" "$work/descriptors"
  (cd "$work/out/$natives" && printf '%s\n' lib* >libraries.txt && echo "$hash" >build.txt)
  mv "$work/out" "$1"
  rm -rf "$work"
}

# Puts the build among the classes. Its inputs are these files, the scripts and the machine's kind.
deliver() {
  local hash built
  hash=$({ cat "$0" "${BASH_SOURCE[0]}" pom.xml "$@" && uname -m && echo "${CXXFLAGS:-}"; } | sha256sum | cut -c1-20)
  if [[ -e $stamp && $(<"$stamp") == "$hash" && -e $classes/$natives/libraries.txt ]]; then
    return
  fi
  built=$cache/binding-$hash
  if [[ ! -d $built ]]; then
    need flock util-linux
    { mkdir -p "$cache" && [[ -w $cache ]]; } || give_up "the build cache is not writable; set XDG_CACHE_HOME and build again"
    exec 9>"$cache/lock"
    flock 9
    [[ -d $built ]] || build_whole "$built"
  fi
  clear_output
  cp -R "$built/." "$classes"
  echo "$hash" >"$stamp"
}
