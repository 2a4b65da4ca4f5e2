@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(22) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(23) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(24) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(25) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(27) var<storage, read_write> density_state_: array<vec2u>;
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
		let v7 = signature_[12u].z;
		if (v6 == 0u) {
			state_[v7 + 2u].x = 0u;
		}
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[11u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			if (materials_[v13 + 4u].x == 0u) {
				let v14 = signature_[11u].z;
				let v15 = v14 + v6;
				let v16 = pressure_point_[v15];
				let v17 = bitcast<f32>(v16.x);
				let v18 = bitcast<f32>(v16.y);
				let v19 = bitcast<f32>(v16.z);
				let v20 = bitcast<f32>(v16.w);
				let v21 = bitcast<f32>(signature_[2u].z);
				let v22 = (1f / (v21 * 4.6f));
				let v23 = signature_[1u].x;
				let v24 = v23 * 4u + v6;
				let v25 = neighbor_count_[v24];
				let v26 = select((v25 & 1073741823u), 0u, (v25 == 4294967295u));
				let v27 = signature_[0u].z;
				let v28 = v27 + v6;
				let v29 = neighbors_[v28 * 4u];
				let v30 = neighbors_[v28 * 4u + 1u];
				let v31 = neighbors_[v28 * 4u + 2u];
				let v32 = neighbors_[v28 * 4u + 3u];
				let v33 = signature_[2u].x;
				let v34 = (v33 > 2097152u);
				var v35 = 0u;
				if v34 {
					let v36 = v27 + u32(i32(((v33 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v37 = v36 * 4u + v6;
					let v38 = neighbors_[v37];
					v35 = v38;
				}
				var v39 = 0f;
				var v40 = 0f;
				var v41 = 0f;
				if (v26 != 0u) {
					let v42 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v43 = (((v26 + 4294967295u) / 6u) + 1u);
					let v44 = v27 * 4u + v6;
					var v45 = v32;
					var v46 = v31;
					var v47 = v30;
					var v48 = v29;
					var v49 = 0u;
					var v50 = 1u;
					var v51 = v35;
					var v52 = 0f;
					var v53 = 0f;
					var v54 = 0f;
					var v55 = f32();
					var v56 = f32();
					var v57 = f32();
					loop {
						let v58 = v45;
						let v59 = v46;
						let v60 = v47;
						let v61 = v48;
						let v62 = v49;
						let v63 = v50;
						let v64 = v51;
						let v65 = v52;
						let v66 = v53;
						let v67 = v54;
						let v68 = (v61 & 2097151u);
						let v69 = (rotate_in(v60, v61, 11u) & 2097151u);
						let v70 = (v60 >> 10u);
						let v71 = (v59 & 2097151u);
						let v72 = (rotate_in(v58, v59, 11u) & 2097151u);
						let v73 = (v58 >> 10u);
						var v74 = v68;
						var v75 = v69;
						var v76 = v70;
						var v77 = v71;
						var v78 = v72;
						var v79 = v73;
						if (v64 != 0u) {
							v74 = (((v64 << 21u) & 31457280u) | v68);
							v75 = (((v64 << 17u) & 31457280u) | v69);
							v76 = (((v64 << 13u) & 31457280u) | v70);
							v77 = (((v64 << 9u) & 31457280u) | v71);
							v78 = (((v64 << 5u) & 31457280u) | v72);
							v79 = (((v64 << 1u) & 31457280u) | v73);
						}
						let v80 = (v62 + 6u);
						var v81 = v58;
						var v82 = v59;
						var v83 = v60;
						var v84 = v61;
						var v85 = v64;
						if (v80 < v26) {
							let v86 = v28 + (v63 * v33);
							let v87 = neighbors_[v86 * 4u];
							let v88 = neighbors_[v86 * 4u + 1u];
							let v89 = neighbors_[v86 * 4u + 2u];
							let v90 = neighbors_[v86 * 4u + 3u];
							var v91 = 0u;
							if v34 {
								let v92 = v44 + ((v63 + v42) * v33);
								let v93 = neighbors_[v92];
								v91 = v93;
							}
							v81 = v90;
							v82 = v89;
							v83 = v88;
							v84 = v87;
							v85 = v91;
						}
						let v94 = v14 + v74;
						let v95 = pressure_point_[v94];
						let v96 = bitcast<f32>(v95.w);
						let v97 = (bitcast<f32>(v95.x) - v17);
						let v98 = (bitcast<f32>(v95.y) - v18);
						let v99 = (bitcast<f32>(v95.z) - v19);
						let v100 = min(max((1f - (v22 * sqrt((((v97 * v97) + (v98 * v98)) + (v99 * v99))))), 0f), 1f);
						let v101 = (0.5f - v100);
						let v102 = ((v101 * ((v101 * ((v101 * ((v101 * ((v101 * ((v101 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v103 = ((v20 + (v96 * min(max(((v96 * 4f) + 3f), 0f), 1f))) * ((v100 * v100) * v102));
						let v104 = v14 + v75;
						let v105 = pressure_point_[v104];
						let v106 = bitcast<f32>(v105.w);
						let v107 = (bitcast<f32>(v105.x) - v17);
						let v108 = (bitcast<f32>(v105.y) - v18);
						let v109 = (bitcast<f32>(v105.z) - v19);
						let v110 = min(max((1f - (v22 * sqrt((((v107 * v107) + (v108 * v108)) + (v109 * v109))))), 0f), 1f);
						let v111 = (0.5f - v110);
						let v112 = ((v111 * ((v111 * ((v111 * ((v111 * ((v111 * ((v111 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v113 = ((v20 + (v106 * min(max(((v106 * 4f) + 3f), 0f), 1f))) * ((v110 * v110) * v112));
						let v114 = v14 + v76;
						let v115 = pressure_point_[v114];
						let v116 = bitcast<f32>(v115.w);
						let v117 = (bitcast<f32>(v115.x) - v17);
						let v118 = (bitcast<f32>(v115.y) - v18);
						let v119 = (bitcast<f32>(v115.z) - v19);
						let v120 = min(max((1f - (v22 * sqrt((((v117 * v117) + (v118 * v118)) + (v119 * v119))))), 0f), 1f);
						let v121 = (0.5f - v120);
						let v122 = ((v121 * ((v121 * ((v121 * ((v121 * ((v121 * ((v121 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v123 = ((v20 + (v116 * min(max(((v116 * 4f) + 3f), 0f), 1f))) * ((v120 * v120) * v122));
						let v124 = v14 + v77;
						let v125 = pressure_point_[v124];
						let v126 = bitcast<f32>(v125.w);
						let v127 = (bitcast<f32>(v125.x) - v17);
						let v128 = (bitcast<f32>(v125.y) - v18);
						let v129 = (bitcast<f32>(v125.z) - v19);
						let v130 = min(max((1f - (v22 * sqrt((((v127 * v127) + (v128 * v128)) + (v129 * v129))))), 0f), 1f);
						let v131 = (0.5f - v130);
						let v132 = ((v131 * ((v131 * ((v131 * ((v131 * ((v131 * ((v131 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v133 = ((v20 + (v126 * min(max(((v126 * 4f) + 3f), 0f), 1f))) * ((v130 * v130) * v132));
						let v134 = v14 + v78;
						let v135 = pressure_point_[v134];
						let v136 = bitcast<f32>(v135.w);
						let v137 = (bitcast<f32>(v135.x) - v17);
						let v138 = (bitcast<f32>(v135.y) - v18);
						let v139 = (bitcast<f32>(v135.z) - v19);
						let v140 = min(max((1f - (v22 * sqrt((((v137 * v137) + (v138 * v138)) + (v139 * v139))))), 0f), 1f);
						let v141 = (0.5f - v140);
						let v142 = ((v141 * ((v141 * ((v141 * ((v141 * ((v141 * ((v141 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v143 = ((v20 + (v136 * min(max(((v136 * 4f) + 3f), 0f), 1f))) * ((v140 * v140) * v142));
						let v144 = v14 + v79;
						let v145 = pressure_point_[v144];
						let v146 = bitcast<f32>(v145.w);
						let v147 = (bitcast<f32>(v145.x) - v17);
						let v148 = (bitcast<f32>(v145.y) - v18);
						let v149 = (bitcast<f32>(v145.z) - v19);
						let v150 = min(max((1f - (v22 * sqrt((((v147 * v147) + (v148 * v148)) + (v149 * v149))))), 0f), 1f);
						let v151 = (0.5f - v150);
						let v152 = ((v151 * ((v151 * ((v151 * ((v151 * ((v151 * ((v151 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v153 = ((v20 + (v146 * min(max(((v146 * 4f) + 3f), 0f), 1f))) * ((v150 * v150) * v152));
						let v154 = ((((((v65 + (v97 * v103)) + (v107 * v113)) + (v117 * v123)) + (v127 * v133)) + (v137 * v143)) + (v147 * v153));
						let v155 = ((((((v67 + (v98 * v103)) + (v108 * v113)) + (v118 * v123)) + (v128 * v133)) + (v138 * v143)) + (v148 * v153));
						let v156 = ((((((v66 + (v99 * v103)) + (v109 * v113)) + (v119 * v123)) + (v129 * v133)) + (v139 * v143)) + (v149 * v153));
						if (v63 == v43) {
							v55 = v154;
							v56 = v155;
							v57 = v156;
							break;
						}
						else {
							v45 = v81;
							v46 = v82;
							v47 = v83;
							v48 = v84;
							v49 = v80;
							v50 = (v63 + 1u);
							v51 = v85;
							v52 = v154;
							v53 = v156;
							v54 = v155;
							continue;
						}
					}
					v39 = v55;
					v40 = v57;
					v41 = v56;
				}
				let v157 = select(0.07846711f, 0.05230768f, (signature_[4u].z == 0u));
				let v158 = (v39 * v157);
				let v159 = (v41 * v157);
				let v160 = (v40 * v157);
				let v161 = (v21 * 0.4f);
				let v162 = ((v160 * v160) + ((v158 * v158) + (v159 * v159)));
				var v163 = v158;
				var v164 = v159;
				var v165 = v160;
				if (v162 > (v161 * v161)) {
					let v166 = (v161 * inverseSqrt(v162));
					v163 = (v158 * v166);
					v164 = (v159 * v166);
					v165 = (v160 * v166);
				}
				let v167 = signature_[13u].x;
				let v168 = v167 + v6;
				let v169 = signature_[13u].z;
				let v170 = v169 * 2u + v6;
				point_[v168].x = bitcast<u32>((v17 - v163));
				point_[v168].y = bitcast<u32>((v18 - v164));
				point_[v168].z = bitcast<u32>((v19 - v165));
				density_state_[v170] = vec2u(bitcast<u32>(bitcast<f32>(signature_[14u].x)), 0u);
			}
		}
	}
}
