/** What Scree's pages share: three.js, one look, and a few scripts. */
@NullMarked
package dev.scree.web;

import org.jspecify.annotations.NullMarked;
