//go:build !bare

package server

const bare = false
