@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(9) var<storage, read> point_: array<vec4u>;
@group(0) @binding(10) var<storage, read> viscous_history_: array<u32>;
@group(0) @binding(11) var<storage, read_write> viscous_history_next_: array<u32>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[5u].x;
			let v10 = signature_[1u].z;
			let v11 = (((v10 >> 1u) + 1u) * v6);
			let v12 = v9 + v11;
			let v13 = v12 * 4u + v10;
			let v14 = signature_[5u].z;
			let v15 = v14 + v11;
			let v16 = v15 * 4u + v10;
			let v17 = viscous_history_[v12 * 4u + 3u];
			let v18 = signature_[1u].x;
			let v19 = v18 * 4u + v6;
			let v20 = neighbor_count_[v19];
			let v21 = select(v20, 0u, (v20 == 4294967295u));
			let v22 = sqrt(bitcast<f32>(signature_[4u].x));
			let v23 = viscous_history_[v12 * 4u];
			let v24 = viscous_history_[v12 * 4u + 1u];
			let v25 = viscous_history_[v12 * 4u + 2u];
			viscous_history_next_[v15 * 4u] = bitcast<u32>((bitcast<f32>(v23) * v22));
			viscous_history_next_[v15 * 4u + 1u] = bitcast<u32>((v22 * bitcast<f32>(v24)));
			viscous_history_next_[v15 * 4u + 2u] = bitcast<u32>((v22 * bitcast<f32>(v25)));
			viscous_history_next_[v15 * 4u + 3u] = v21;
			if ((v20 + 4294967295u) < 4294967294u) {
				let v26 = signature_[0u].z;
				let v27 = signature_[2u].x;
				let v28 = (v27 > 2097152u);
				let v29 = (((v10 + 5u) / 6u) << 2u);
				let v30 = signature_[4u].z;
				let v31 = (v17 != 0u);
				let v32 = v26 + v6;
				let v33 = v26 * 4u + v6;
				var v34 = 0u;
				var v35 = 0u;
				var v36 = 0u;
				var v37 = 0u;
				var v38 = 0u;
				var v39 = 0u;
				var v40 = 0u;
				var v41 = 0u;
				loop {
					let v42 = v34;
					let v43 = v35;
					let v44 = v36;
					let v45 = v37;
					let v46 = v38;
					let v47 = v39;
					let v48 = v40;
					let v49 = v41;
					let v50 = (v48 / 6u);
					var v51 = v47;
					var v52 = v46;
					var v53 = v45;
					var v54 = v44;
					var v55 = v43;
					var v56 = v42;
					if ((v50 * 4294967290u) == (0u - v48)) {
						let v57 = v32 + (v50 * v27);
						let v58 = neighbors_[v57 * 4u];
						let v59 = neighbors_[v57 * 4u + 1u];
						let v60 = neighbors_[v57 * 4u + 2u];
						let v61 = neighbors_[v57 * 4u + 3u];
						var v62 = 0u;
						if v28 {
							let v63 = v33 + ((v50 + v29) * v27);
							let v64 = neighbors_[v63];
							v62 = v64;
						}
						let v65 = (v58 & 2097151u);
						let v66 = (rotate_in(v59, v58, 11u) & 2097151u);
						let v67 = (v59 >> 10u);
						let v68 = (v60 & 2097151u);
						let v69 = (rotate_in(v61, v60, 11u) & 2097151u);
						let v70 = (v61 >> 10u);
						var v71 = v70;
						var v72 = v69;
						var v73 = v68;
						var v74 = v67;
						var v75 = v66;
						var v76 = v65;
						if (v62 != 0u) {
							v71 = (((v62 << 1u) & 31457280u) | v70);
							v72 = (((v62 << 5u) & 31457280u) | v69);
							v73 = (((v62 << 9u) & 31457280u) | v68);
							v74 = (((v62 << 13u) & 31457280u) | v67);
							v75 = (((v62 << 17u) & 31457280u) | v66);
							v76 = (((v62 << 21u) & 31457280u) | v65);
						}
						v51 = v71;
						v52 = v72;
						v53 = v73;
						v54 = v74;
						v55 = v75;
						v56 = v76;
					}
					let v77 = v30 + v56;
					let v78 = point_[v77];
					var v79 = v49;
					var v80 = 0f;
					if v31 {
						var v81 = 0f;
						var v82 = 0u;
						var v83 = v49;
						var v84 = f32();
						var v85 = u32();
						loop {
							let v86 = v81;
							let v87 = v82;
							let v88 = v83;
							let v89 = (v88 + 1u);
							let v90 = select(v89, 0u, (v89 == v17));
							let v91 = v12 * 4u + v88;
							let v92 = viscous_history_[v91 + 4u];
							let v93 = (v92 != v78.w);
							var v94 = v86;
							if (!v93) {
								let v95 = v13 + v88;
								let v96 = viscous_history_[v95 + 4u];
								v94 = bitcast<f32>(v96);
							}
							let v97 = (v87 + 1u);
							if (!(v93 & (v97 < v17))) {
								v84 = v94;
								v85 = v90;
								break;
							}
							else {
								v81 = v94;
								v82 = v97;
								v83 = v90;
								continue;
							}
						}
						v79 = v85;
						v80 = v84;
					}
					let v98 = v15 * 4u + v48;
					viscous_history_next_[v98 + 4u] = v78.w;
					let v99 = v16 + v48;
					viscous_history_next_[v99 + 4u] = bitcast<u32>((v22 * v80));
					let v100 = (v48 + 1u);
					if (v100 == v20) {
						break;
					}
					else {
						v34 = v55;
						v35 = v54;
						v36 = v53;
						v37 = v52;
						v38 = v51;
						v39 = v6;
						v40 = v100;
						v41 = v79;
						continue;
					}
				}
			}
			if (v21 < v10) {
				let v101 = ((v10 - v21) & 3u);
				var v102 = v21;
				if (v101 != 0u) {
					var v103 = v21;
					var v104 = 0u;
					var v105 = u32();
					loop {
						let v106 = v103;
						let v107 = v104;
						let v108 = v15 * 4u + v106;
						viscous_history_next_[v108 + 4u] = 0u;
						let v109 = v16 + v106;
						viscous_history_next_[v109 + 4u] = 0u;
						let v110 = (v106 + 1u);
						let v111 = (v107 + 1u);
						if (v111 == v101) {
							v105 = v110;
							break;
						}
						else {
							v103 = v110;
							v104 = v111;
							continue;
						}
					}
					v102 = v105;
				}
				if ((v21 - v10) <= 4294967292u) {
					var v112 = v102;
					loop {
						let v113 = v112;
						let v114 = v15 * 4u + v113;
						viscous_history_next_[v114 + 4u] = 0u;
						let v115 = v16 + v113;
						viscous_history_next_[v115 + 4u] = 0u;
						let v116 = (v113 + 1u);
						let v117 = v15 * 4u + v116;
						viscous_history_next_[v117 + 4u] = 0u;
						let v118 = v16 + v116;
						viscous_history_next_[v118 + 4u] = 0u;
						let v119 = (v113 + 2u);
						let v120 = v15 * 4u + v119;
						viscous_history_next_[v120 + 4u] = 0u;
						let v121 = v16 + v119;
						viscous_history_next_[v121 + 4u] = 0u;
						let v122 = (v113 + 3u);
						let v123 = v15 * 4u + v122;
						viscous_history_next_[v123 + 4u] = 0u;
						let v124 = v16 + v122;
						viscous_history_next_[v124 + 4u] = 0u;
						let v125 = (v113 + 4u);
						if (v125 == v10) {
							break;
						}
						else {
							v112 = v125;
							continue;
						}
					}
				}
			}
		}
	}
}
