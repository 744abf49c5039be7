# held prints "Yes ROLE" or "No ROLE" for each of the account's permissions that govc lists. The first word says whether it propagates.
held() {
  listing=$(govc permissions.ls "$@") || return
  printf '%s\n' "$listing" | PRINCIPAL=$PRINCIPAL awk -F '  +' '
    function user(name) { name = tolower(name); sub(/^.*\\/, "", name); sub(/@.*/, "", name); return name }
    NR > 1 && user($(NF - 1)) == user(ENVIRON["PRINCIPAL"]) { print $NF, $1 }'
}

# beyond prints the privileges of one role that another lacks.
beyond() {
  first=$(govc role.ls "$1") && second=$(govc role.ls "$2") || return
  printf '%s\n' "$first" | grep -vxF -e "$second" || true
}

# suffices succeeds if each of the permissions that it reads gives all that $role does, and reaches as far.
suffices() {
  while read -r reaches name; do
    [ "$reaches" = Yes ] || [ "$propagate" = false ] || return 1
    lacking=$(beyond "$role" "$name") && [ -z "$lacking" ] || return 1
  done
}

# larger prints the role of each permission that it reads, if that gives something that $role does not.
# What comes from above by one of our own roles is meant for other kinds of object.
larger() {
  while read -r reaches name; do
    case " $ours " in *" $name "*) [ "$reaches $name" = "$own" ] || continue ;; esac
    more=$(beyond "$name" "$role") || return
    [ -z "$more" ] || printf '%s ' "$name"
  done
}

# grant ROLE PROPAGATE OBJECT sets a permission. In vCenter that replaces the account's own one there, and hides those
# from above, so it is set only where nothing is lost.
grant() {
  role=$1 propagate=$2 object=$3
  own=$(held -a=false "$object")
  all=$(held "$object")
  # Only what propagates comes from above.
  all=$(printf '%s\n' "$all" | awk '$1 == "Yes"'; printf '%s' "$own")
  if [ -n "$all" ]; then
    if printf '%s\n' "${own:-$all}" | suffices; then return; fi
    case "$propagate $own" in
      "false Yes "*) propagate=true all=$own ;;
      "false No "* | "true Yes "*) all=$own ;;
    esac
    kept=$(printf '%s\n' "$all" | larger)
    if [ -n "$kept" ]; then
      printf '%s\n' "Left as it is: $object, where the account would lose privileges of: $kept" \
        "  Add to the role that it has there what that lacks of $role, with propagation $2." >&2
      left=$((left + 1))
      return
    fi
    [ "$propagate" = "$2" ] || printf '%s\n' "The permission on $object propagates, as the one before it did." >&2
  fi
  govc permissions.set -principal "$PRINCIPAL" -role "$role" -propagate="$propagate" "$object"
}
