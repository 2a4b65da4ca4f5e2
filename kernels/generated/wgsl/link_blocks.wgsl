@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> block_keys_: array<u32>;
@group(0) @binding(3) var<storage, read> block_numbers_: array<u32>;
@group(0) @binding(5) var<storage, read_write> blocks_: array<u32>;
@group(0) @binding(7) var<storage, read_write> node_sums_: array<u32>;
@group(0) @binding(9) var<storage, read_write> node_owners_: array<u32>;
@group(0) @binding(11) var<storage, read_write> part_counts_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		var v7 = u32();
		var v8 = true;
		if (v6 != 0u) {
			let v9 = signature_[1u].z;
			v7 = v9;
			v8 = false;
		}
		var v10 = v7;
		if v8 {
			let v11 = signature_[1u].z;
			let v12 = v11 * 4u + signature_[1u].x;
			let v13 = block_numbers_[v12];
			let v14 = signature_[5u].z;
			part_counts_[v14].x = v13;
			v10 = v11;
		}
		let v15 = signature_[0u].z;
		let v16 = v15 * 4u + v6;
		let v17 = block_keys_[v16];
		let v18 = v10 * 4u + v6;
		let v19 = block_numbers_[v18];
		if (v17 != 0u) {
			let v20 = signature_[3u].x;
			if (v19 < v20) {
				let v21 = signature_[2u].z;
				let v22 = v21 + v19 * 8u;
				blocks_[v22 * 4u + 3u] = 0u;
				let v23 = (signature_[1u].x + 4294967295u);
				let v24 = (v17 + 1066234755u);
				var v25 = 0u;
				loop {
					let v26 = v25;
					let v27 = (v26 / 3u);
					let v28 = ((((((v24 + v26) + (v27 * 1073741821u)) + ((v26 / 9u) * 610177505u)) + ((v27 % 3u) * 471071387u)) & 1073741823u) | 1073741824u);
					let v29 = (((v28 >> 16u) ^ v28) * 2246822507u);
					let v30 = (((v29 >> 13u) ^ v29) * 3266489909u);
					var v31 = (((v30 >> 16u) ^ v30) & v23);
					var v32 = 1u;
					var v33 = bool();
					var v34 = u32();
					var v35 = u32();
					var v36 = u32();
					loop {
						let v37 = v31;
						let v38 = v32;
						let v39 = v15 * 4u + v37;
						let v40 = block_keys_[v39];
						var v41 = u32();
						var v42 = true;
						var v43 = u32();
						var v44 = true;
						if (i32(v40) > i32(v28)) {
							let v45 = (v38 + 1u);
							v41 = v45;
							v42 = false;
							v43 = ((v37 + 1u) & v23);
							v44 = (v45 == 64u);
						}
						if v44 {
							v33 = v42;
							v34 = v43;
							v35 = v37;
							v36 = v40;
							break;
						}
						else {
							v31 = v43;
							v32 = v41;
							continue;
						}
					}
					var v46 = v36;
					var v47 = v35;
					if (!v33) {
						let v48 = v15 * 4u + v34;
						let v49 = block_keys_[v48];
						v46 = v49;
						v47 = v34;
					}
					let v50 = v10 * 4u + v47;
					let v51 = block_numbers_[v50];
					let v52 = v22 * 4u + v26;
					blocks_[v52 + 4u] = select(4294967295u, v51, ((v46 == v28) & (v51 < v20)));
					let v53 = (v26 + 1u);
					if (v53 == 27u) {
						break;
					}
					else {
						v25 = v53;
						continue;
					}
				}
				let v54 = (v19 << 6u);
				let v55 = (v54 + 64u);
				if (v54 != 4294967232u) {
					let v56 = signature_[3u].z;
					let v57 = signature_[4u].z;
					var v58 = v54;
					loop {
						let v59 = v58;
						let v60 = v56 * 4u + v59;
						node_sums_[v60] = 0u;
						let v61 = v57 * 4u + v59;
						node_owners_[v61] = 0u;
						let v62 = (v59 + 1u);
						if (v62 >= v55) {
							break;
						}
						else {
							v58 = v62;
							continue;
						}
					}
				}
			}
		}
	}
}
