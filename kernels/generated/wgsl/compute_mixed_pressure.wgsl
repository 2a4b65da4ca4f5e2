@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(37) var<storage, read> point_: array<vec4u>;
@group(0) @binding(38) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(39) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(42) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(43) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(46) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(47) var<storage, read_write> pressure_point_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 143>;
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
		if (v6 == 0u) {
			let v7 = signature_[21u].z;
			state_[v7 + 1u].y = 0u;
		}
		let v8 = signature_[24u].x;
		var v9 = u32();
		var v10 = u32();
		var v11 = true;
		if (v8 != 0u) {
			var v12 = u32();
			var v13 = u32();
			var v14 = true;
			if (v6 >= v8) {
				let v15 = (v6 - v8);
				let v16 = signature_[21u].z;
				let v17 = state_[v16];
				var v18 = 4294967295u;
				if (v15 < v17.x) {
					let v19 = signature_[20u].z;
					let v20 = v19 + v15;
					let v21 = nearest_walls_[v20];
					let v22 = bitcast<f32>(v21.x);
					let v23 = bitcast<f32>(v21.y);
					let v24 = bitcast<f32>(v21.z);
					v18 = select(4294967295u, v15, ((((v22 * v22) + (v23 * v23)) + (v24 * v24)) == 0f));
				}
				v12 = v18;
				v13 = v16;
				v14 = false;
			}
			var v25 = v12;
			var v26 = v13;
			if v14 {
				let v27 = signature_[21u].z;
				let v28 = state_[v27 + 2u];
				var v29 = 4294967295u;
				if (v6 < v28.x) {
					let v30 = signature_[21u].x;
					let v31 = v30 * 4u + signature_[16u].z;
					let v32 = v31 + v6;
					let v33 = near_colliders_[v32];
					v29 = v33;
				}
				v25 = v29;
				v26 = v27;
			}
			v9 = v25;
			v10 = v26;
			v11 = false;
		}
		var v34 = v10;
		var v35 = v9;
		if v11 {
			let v36 = signature_[21u].z;
			v34 = v36;
			v35 = v6;
		}
		let v37 = state_[v34];
		if (v35 < v37.x) {
			let v38 = signature_[18u].z;
			let v39 = v38 + v35;
			let v40 = point_[v39];
			let v41 = bitcast<f32>(v40.x);
			let v42 = bitcast<f32>(v40.y);
			let v43 = bitcast<f32>(v40.z);
			let v44 = signature_[22u].x;
			let v45 = v44 + v35;
			let v46 = motion_[v45];
			let v47 = signature_[19u].z;
			let v48 = (signature_[19u].w == 0u);
			let v49 = (!v48);
			var v50 = true;
			if (!select(v48, true, (v46.w < 3221225472u))) {
				let v51 = signature_[23u].x;
				let v52 = v51 * 4u + v35;
				compression_[v52] = 0u;
				v50 = false;
			}
			var v53 = 0f;
			if v50 {
				let v54 = signature_[10u].x;
				let v55 = v54 + ((v46.w >> 24u) & 15u) * 6u;
				var v56 = f32();
				var v57 = true;
				if (materials_[v55 + 4u].x != 0u) {
					let v58 = signature_[19u].x;
					let v59 = v58 + v35;
					let v60 = grain_[v59];
					let v61 = signature_[22u].z;
					let v62 = v61 * 2u + v35;
					density_state_[v62] = vec2u(1065353216u, 0u);
					v56 = (-f32((((v60.w >> 8u) & 255u) + 1u)));
					v57 = false;
				}
				var v63 = v56;
				if v57 {
					let v64 = bitcast<f32>(signature_[0u].z);
					let v65 = (v64 * 4.6f);
					let v66 = (1f / v65);
					let v67 = signature_[15u].z;
					let v68 = v67 * 4u + v35;
					let v69 = neighbor_count_[v68];
					let v70 = select(v69, 0u, (v69 == 4294967295u));
					let v71 = signature_[15u].x;
					let v72 = v71 + v35;
					let v73 = neighbors_[v72 * 4u];
					let v74 = neighbors_[v72 * 4u + 1u];
					let v75 = neighbors_[v72 * 4u + 2u];
					let v76 = neighbors_[v72 * 4u + 3u];
					let v77 = signature_[16u].z;
					let v78 = (v77 > 2097152u);
					var v79 = 0u;
					if v78 {
						let v80 = v71 + u32(i32(((v77 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
						let v81 = v80 * 4u + v35;
						let v82 = neighbors_[v81];
						v79 = v82;
					}
					var v83 = 0u;
					var v84 = 0f;
					if (v70 != 0u) {
						let v85 = (((signature_[16u].x + 5u) / 6u) << 2u);
						let v86 = v71 * 4u + v35;
						var v87 = v76;
						var v88 = v75;
						var v89 = v74;
						var v90 = v73;
						var v91 = 0u;
						var v92 = 1u;
						var v93 = v79;
						var v94 = 0f;
						var v95 = f32();
						var v96 = u32();
						loop {
							let v97 = v87;
							let v98 = v88;
							let v99 = v89;
							let v100 = v90;
							let v101 = v91;
							let v102 = v92;
							let v103 = v93;
							let v104 = v94;
							let v105 = (v100 & 2097151u);
							let v106 = (rotate_in(v99, v100, 11u) & 2097151u);
							let v107 = (v99 >> 10u);
							let v108 = (v98 & 2097151u);
							let v109 = (rotate_in(v97, v98, 11u) & 2097151u);
							let v110 = (v97 >> 10u);
							var v111 = v110;
							var v112 = v109;
							var v113 = v108;
							var v114 = v107;
							var v115 = v106;
							var v116 = v105;
							if (v103 != 0u) {
								v111 = (((v103 << 1u) & 31457280u) | v110);
								v112 = (((v103 << 5u) & 31457280u) | v109);
								v113 = (((v103 << 9u) & 31457280u) | v108);
								v114 = (((v103 << 13u) & 31457280u) | v107);
								v115 = (((v103 << 17u) & 31457280u) | v106);
								v116 = (((v103 << 21u) & 31457280u) | v105);
							}
							let v117 = (v101 + 6u);
							let v118 = (v117 < v70);
							let v119 = (!v118);
							var v120 = v97;
							var v121 = v98;
							var v122 = v99;
							var v123 = v100;
							var v124 = v103;
							if v118 {
								let v125 = v72 + (v102 * v77);
								let v126 = neighbors_[v125 * 4u];
								let v127 = neighbors_[v125 * 4u + 1u];
								let v128 = neighbors_[v125 * 4u + 2u];
								let v129 = neighbors_[v125 * 4u + 3u];
								var v130 = 0u;
								if v78 {
									let v131 = v86 + ((v102 + v85) * v77);
									let v132 = neighbors_[v131];
									v130 = v132;
								}
								v120 = v129;
								v121 = v128;
								v122 = v127;
								v123 = v126;
								v124 = v130;
							}
							let v133 = v38 + v116;
							let v134 = point_[v133];
							let v135 = (bitcast<f32>(v134.x) - v41);
							let v136 = (bitcast<f32>(v134.y) - v42);
							let v137 = (bitcast<f32>(v134.z) - v43);
							let v138 = min(max((1f - (v66 * sqrt((((v135 * v135) + (v136 * v136)) + (v137 * v137))))), 0f), 1f);
							let v139 = (0.5f - v138);
							let v140 = ((v139 * ((v139 * ((v139 * ((v139 * ((v139 * ((v139 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v141 = v44 + v116;
							let v142 = motion_[v141];
							let v143 = v54 + ((v142.w >> 24u) & 15u) * 6u;
							let v144 = v38 + v115;
							let v145 = point_[v144];
							let v146 = (bitcast<f32>(v145.x) - v41);
							let v147 = (bitcast<f32>(v145.y) - v42);
							let v148 = (bitcast<f32>(v145.z) - v43);
							let v149 = min(max((1f - (v66 * sqrt((((v146 * v146) + (v147 * v147)) + (v148 * v148))))), 0f), 1f);
							let v150 = (0.5f - v149);
							let v151 = ((v150 * ((v150 * ((v150 * ((v150 * ((v150 * ((v150 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v152 = v44 + v115;
							let v153 = motion_[v152];
							let v154 = v54 + ((v153.w >> 24u) & 15u) * 6u;
							let v155 = ((v104 + (bitcast<f32>(materials_[v143].x) * ((v138 * (v138 * v138)) * ((v139 * v140) + 1.4623327f)))) + (bitcast<f32>(materials_[v154].x) * ((v149 * (v149 * v149)) * ((v150 * v151) + 1.4623327f))));
							let v156 = v38 + v114;
							let v157 = point_[v156];
							let v158 = (bitcast<f32>(v157.x) - v41);
							let v159 = (bitcast<f32>(v157.y) - v42);
							let v160 = (bitcast<f32>(v157.z) - v43);
							let v161 = min(max((1f - (v66 * sqrt((((v158 * v158) + (v159 * v159)) + (v160 * v160))))), 0f), 1f);
							let v162 = (0.5f - v161);
							let v163 = ((v162 * ((v162 * ((v162 * ((v162 * ((v162 * ((v162 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v164 = v44 + v114;
							let v165 = motion_[v164];
							let v166 = v54 + ((v165.w >> 24u) & 15u) * 6u;
							let v167 = v38 + v113;
							let v168 = point_[v167];
							let v169 = (bitcast<f32>(v168.x) - v41);
							let v170 = (bitcast<f32>(v168.y) - v42);
							let v171 = (bitcast<f32>(v168.z) - v43);
							let v172 = min(max((1f - (v66 * sqrt((((v169 * v169) + (v170 * v170)) + (v171 * v171))))), 0f), 1f);
							let v173 = (0.5f - v172);
							let v174 = ((v173 * ((v173 * ((v173 * ((v173 * ((v173 * ((v173 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v175 = v44 + v113;
							let v176 = motion_[v175];
							let v177 = v54 + ((v176.w >> 24u) & 15u) * 6u;
							let v178 = ((v155 + (bitcast<f32>(materials_[v166].x) * ((v161 * (v161 * v161)) * ((v162 * v163) + 1.4623327f)))) + (bitcast<f32>(materials_[v177].x) * ((v172 * (v172 * v172)) * ((v173 * v174) + 1.4623327f))));
							let v179 = v38 + v112;
							let v180 = point_[v179];
							let v181 = (bitcast<f32>(v180.x) - v41);
							let v182 = (bitcast<f32>(v180.y) - v42);
							let v183 = (bitcast<f32>(v180.z) - v43);
							let v184 = min(max((1f - (v66 * sqrt((((v181 * v181) + (v182 * v182)) + (v183 * v183))))), 0f), 1f);
							let v185 = (0.5f - v184);
							let v186 = ((v185 * ((v185 * ((v185 * ((v185 * ((v185 * ((v185 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v187 = v44 + v112;
							let v188 = motion_[v187];
							let v189 = v54 + ((v188.w >> 24u) & 15u) * 6u;
							let v190 = v38 + v111;
							let v191 = point_[v190];
							let v192 = (bitcast<f32>(v191.x) - v41);
							let v193 = (bitcast<f32>(v191.y) - v42);
							let v194 = (bitcast<f32>(v191.z) - v43);
							let v195 = min(max((1f - (v66 * sqrt((((v192 * v192) + (v193 * v193)) + (v194 * v194))))), 0f), 1f);
							let v196 = (0.5f - v195);
							let v197 = ((v196 * ((v196 * ((v196 * ((v196 * ((v196 * ((v196 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v198 = v44 + v111;
							let v199 = motion_[v198];
							let v200 = v54 + ((v199.w >> 24u) & 15u) * 6u;
							let v201 = ((v178 + (bitcast<f32>(materials_[v189].x) * ((v184 * (v184 * v184)) * ((v185 * v186) + 1.4623327f)))) + (bitcast<f32>(materials_[v200].x) * ((v195 * (v195 * v195)) * ((v196 * v197) + 1.4623327f))));
							if v119 {
								v95 = v201;
								v96 = v117;
								break;
							}
							else {
								v87 = v120;
								v88 = v121;
								v89 = v122;
								v90 = v123;
								v91 = v117;
								v92 = (v102 + 1u);
								v93 = v124;
								v94 = v201;
								continue;
							}
						}
						v83 = v96;
						v84 = v95;
					}
					let v202 = (signature_[2u].z == 0u);
					let v203 = select(0.415091f, 0.27670762f, v202);
					let v204 = (v203 * (v84 + ((1f - f32(i32((v83 - v70)))) * 0.9999999f)));
					let v205 = min((select(0.125f, 0.045454547f, v202) * f32(v70)), 1f);
					let v206 = (v64 * 3.2f);
					var v207 = 0u;
					if (signature_[8u].z != 0u) {
						let v208 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v209 = bitcast<f32>(signature_[6u].z);
						let v210 = bitcast<f32>(signature_[6u].w);
						let v211 = bitcast<f32>(signature_[7u].x);
						let v212 = (((v209 * v209) + (v210 * v210)) + (v211 * v211));
						var v213 = f32();
						var v214 = f32();
						var v215 = f32();
						var v216 = f32();
						var v217 = f32();
						var v218 = f32();
						var v219 = f32();
						var v220 = f32();
						var v221 = f32();
						var v222 = true;
						if (!((abs(v208) * v212) < 1e-20f)) {
							let v223 = sqrt(v212);
							let v224 = (v223 * (-v208));
							let v225 = (1f / v223);
							let v226 = (v209 * v225);
							let v227 = (v210 * v225);
							let v228 = (v211 * v225);
							let v229 = (abs(v224) < 0.03f);
							var v230 = f32();
							var v231 = true;
							if (!v229) {
								v230 = sin(v224);
								v231 = false;
							}
							var v232 = v230;
							if v231 {
								v232 = (v224 * (1f - ((v224 * v224) / 6f)));
							}
							let v233 = select((1f - cos(v224)), (v224 * (v232 * 0.5f)), v229);
							let v234 = bitcast<f32>(signature_[2u].w);
							let v235 = bitcast<f32>(signature_[3u].x);
							let v236 = bitcast<f32>(signature_[3u].y);
							let v237 = ((v227 * v236) - (v228 * v235));
							let v238 = ((v228 * v234) - (v226 * v236));
							let v239 = ((v226 * v235) - (v227 * v234));
							let v240 = bitcast<f32>(signature_[3u].z);
							let v241 = bitcast<f32>(signature_[3u].w);
							let v242 = bitcast<f32>(signature_[4u].x);
							let v243 = ((v227 * v242) - (v228 * v241));
							let v244 = ((v228 * v240) - (v226 * v242));
							let v245 = ((v226 * v241) - (v227 * v240));
							let v246 = bitcast<f32>(signature_[4u].y);
							let v247 = bitcast<f32>(signature_[4u].z);
							let v248 = bitcast<f32>(signature_[4u].w);
							let v249 = ((v227 * v248) - (v228 * v247));
							let v250 = ((v228 * v246) - (v226 * v248));
							let v251 = ((v226 * v247) - (v227 * v246));
							v213 = ((v248 + (v232 * v251)) + (v233 * ((v226 * v250) - (v227 * v249))));
							v214 = ((v247 + (v232 * v250)) + (v233 * ((v228 * v249) - (v226 * v251))));
							v215 = ((v246 + (v232 * v249)) + (v233 * ((v227 * v251) - (v228 * v250))));
							v216 = ((v242 + (v232 * v245)) + (v233 * ((v226 * v244) - (v227 * v243))));
							v217 = ((v241 + (v232 * v244)) + (v233 * ((v228 * v243) - (v226 * v245))));
							v218 = ((v240 + (v232 * v243)) + (v233 * ((v227 * v245) - (v228 * v244))));
							v219 = ((v234 + (v232 * v237)) + (v233 * ((v227 * v239) - (v228 * v238))));
							v220 = ((v235 + (v232 * v238)) + (v233 * ((v228 * v237) - (v226 * v239))));
							v221 = ((v236 + (v232 * v239)) + (v233 * ((v226 * v238) - (v227 * v237))));
							v222 = false;
						}
						var v252 = v221;
						var v253 = v220;
						var v254 = v219;
						var v255 = v218;
						var v256 = v217;
						var v257 = v216;
						var v258 = v215;
						var v259 = v214;
						var v260 = v213;
						if v222 {
							v252 = bitcast<f32>(signature_[3u].y);
							v253 = bitcast<f32>(signature_[3u].x);
							v254 = bitcast<f32>(signature_[2u].w);
							v255 = bitcast<f32>(signature_[3u].z);
							v256 = bitcast<f32>(signature_[3u].w);
							v257 = bitcast<f32>(signature_[4u].x);
							v258 = bitcast<f32>(signature_[4u].y);
							v259 = bitcast<f32>(signature_[4u].z);
							v260 = bitcast<f32>(signature_[4u].w);
						}
						let v261 = (v41 - (bitcast<f32>(signature_[5u].x) - (v208 * bitcast<f32>(signature_[5u].w))));
						let v262 = (v42 - (bitcast<f32>(signature_[5u].y) - (v208 * bitcast<f32>(signature_[6u].x))));
						let v263 = (v43 - (bitcast<f32>(signature_[5u].z) - (v208 * bitcast<f32>(signature_[6u].y))));
						let v264 = (((v254 * v261) + (v253 * v262)) + (v252 * v263));
						let v265 = (((v255 * v261) + (v256 * v262)) + (v257 * v263));
						let v266 = (((v258 * v261) + (v259 * v262)) + (v260 * v263));
						let v267 = (bitcast<f32>(signature_[7u].y) - v206);
						let v268 = (bitcast<f32>(signature_[7u].z) - v206);
						let v269 = (bitcast<f32>(signature_[7u].w) - v206);
						var v270 = 0u;
						if (max(max((abs(v264) - v267), (abs(v265) - v268)), (abs(v266) - v269)) > 0f) {
							let v271 = ((((select(0u, 2u, (v265 > v268)) | u32((v265 < (-v268)))) << 2u) | (select(0u, 2u, (v264 > v267)) | u32((v264 < (-v267))))) | ((select(0u, 2u, (v266 > v269)) | u32((v266 < (-v269)))) << 4u));
							v270 = v271;
						}
						v207 = v270;
					}
					var v272 = 0u;
					var v273 = 0u;
					var v274 = 0u;
					if v49 {
						let v275 = v47 * 2u + v35;
						let v276 = signature_[20u].x;
						let v277 = v276 + v35 * 2u;
						let v278 = nearby_[v275];
						v272 = v278.x;
						v273 = v77;
						v274 = v277;
					}
					var v279 = false;
					var v280 = v204;
					if ((v272 | v207) != 0u) {
						var v281 = 0u;
						if (v207 != 0u) {
							let v282 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v283 = bitcast<f32>(signature_[6u].z);
							let v284 = bitcast<f32>(signature_[6u].w);
							let v285 = bitcast<f32>(signature_[7u].x);
							let v286 = (((v283 * v283) + (v284 * v284)) + (v285 * v285));
							var v287 = f32();
							var v288 = f32();
							var v289 = f32();
							var v290 = f32();
							var v291 = f32();
							var v292 = f32();
							var v293 = f32();
							var v294 = f32();
							var v295 = f32();
							var v296 = true;
							if (!((abs(v282) * v286) < 1e-20f)) {
								let v297 = sqrt(v286);
								let v298 = (v297 * (-v282));
								let v299 = (1f / v297);
								let v300 = (v283 * v299);
								let v301 = (v284 * v299);
								let v302 = (v285 * v299);
								let v303 = (abs(v298) < 0.03f);
								var v304 = f32();
								var v305 = true;
								if (!v303) {
									v304 = sin(v298);
									v305 = false;
								}
								var v306 = v304;
								if v305 {
									v306 = (v298 * (1f - ((v298 * v298) / 6f)));
								}
								let v307 = select((1f - cos(v298)), (v298 * (v306 * 0.5f)), v303);
								let v308 = bitcast<f32>(signature_[2u].w);
								let v309 = bitcast<f32>(signature_[3u].x);
								let v310 = bitcast<f32>(signature_[3u].y);
								let v311 = ((v301 * v310) - (v302 * v309));
								let v312 = ((v302 * v308) - (v300 * v310));
								let v313 = ((v300 * v309) - (v301 * v308));
								let v314 = bitcast<f32>(signature_[3u].z);
								let v315 = bitcast<f32>(signature_[3u].w);
								let v316 = bitcast<f32>(signature_[4u].x);
								let v317 = ((v301 * v316) - (v302 * v315));
								let v318 = ((v302 * v314) - (v300 * v316));
								let v319 = ((v300 * v315) - (v301 * v314));
								let v320 = bitcast<f32>(signature_[4u].y);
								let v321 = bitcast<f32>(signature_[4u].z);
								let v322 = bitcast<f32>(signature_[4u].w);
								let v323 = ((v301 * v322) - (v302 * v321));
								let v324 = ((v302 * v320) - (v300 * v322));
								let v325 = ((v300 * v321) - (v301 * v320));
								v287 = ((v322 + (v306 * v325)) + (v307 * ((v300 * v324) - (v301 * v323))));
								v288 = ((v321 + (v306 * v324)) + (v307 * ((v302 * v323) - (v300 * v325))));
								v289 = ((v320 + (v306 * v323)) + (v307 * ((v301 * v325) - (v302 * v324))));
								v290 = ((v316 + (v306 * v319)) + (v307 * ((v300 * v318) - (v301 * v317))));
								v291 = ((v315 + (v306 * v318)) + (v307 * ((v302 * v317) - (v300 * v319))));
								v292 = ((v314 + (v306 * v317)) + (v307 * ((v301 * v319) - (v302 * v318))));
								v293 = ((v308 + (v306 * v311)) + (v307 * ((v301 * v313) - (v302 * v312))));
								v294 = ((v309 + (v306 * v312)) + (v307 * ((v302 * v311) - (v300 * v313))));
								v295 = ((v310 + (v306 * v313)) + (v307 * ((v300 * v312) - (v301 * v311))));
								v296 = false;
							}
							var v326 = v295;
							var v327 = v294;
							var v328 = v293;
							var v329 = v292;
							var v330 = v291;
							var v331 = v290;
							var v332 = v289;
							var v333 = v288;
							var v334 = v287;
							if v296 {
								v326 = bitcast<f32>(signature_[3u].y);
								v327 = bitcast<f32>(signature_[3u].x);
								v328 = bitcast<f32>(signature_[2u].w);
								v329 = bitcast<f32>(signature_[3u].z);
								v330 = bitcast<f32>(signature_[3u].w);
								v331 = bitcast<f32>(signature_[4u].x);
								v332 = bitcast<f32>(signature_[4u].y);
								v333 = bitcast<f32>(signature_[4u].z);
								v334 = bitcast<f32>(signature_[4u].w);
							}
							let v335 = (v41 - (bitcast<f32>(signature_[5u].x) - (v282 * bitcast<f32>(signature_[5u].w))));
							let v336 = (v42 - (bitcast<f32>(signature_[5u].y) - (v282 * bitcast<f32>(signature_[6u].x))));
							let v337 = (v43 - (bitcast<f32>(signature_[5u].z) - (v282 * bitcast<f32>(signature_[6u].y))));
							let v338 = (((v328 * v335) + (v327 * v336)) + (v326 * v337));
							let v339 = (((v329 * v335) + (v330 * v336)) + (v331 * v337));
							let v340 = (((v332 * v335) + (v333 * v336)) + (v334 * v337));
							let v341 = bitcast<f32>(signature_[7u].y);
							let v342 = bitcast<f32>(signature_[7u].z);
							let v343 = bitcast<f32>(signature_[7u].w);
							var v344 = v207;
							var v345 = 0u;
							var v346 = u32();
							loop {
								let v347 = v344;
								let v348 = v345;
								let v349 = countTrailingZeros(v347);
								let v350 = select(0f, 1f, (v349 < 2u));
								let v351 = select(0f, 1f, ((v349 & 30u) == 2u));
								let v352 = select(0f, 1f, (v349 > 3u));
								let v353 = ((v349 & 1u) == 0u);
								let v354 = select((-v352), v352, v353);
								let v355 = select((-v351), v351, v353);
								let v356 = select((-v350), v350, v353);
								let v357 = (((v343 * v352) + ((v341 * v350) + (v342 * v351))) + ((v340 * v354) + ((v338 * v356) + (v339 * v355))));
								let v358 = ((v332 * v354) + ((v328 * v356) + (v329 * v355)));
								let v359 = ((v333 * v354) + ((v327 * v356) + (v330 * v355)));
								let v360 = ((v334 * v354) + ((v326 * v356) + (v331 * v355)));
								var v361 = 0u;
								if (v348 != 0u) {
									var v362 = v348;
									var v363 = u32();
									loop {
										let v364 = v362;
										let v365 = (v364 + 4294967295u);
										let v366 = v365 * 2u;
										let v367 = stack[v366 * 4u + 106u];
										var v368 = v364;
										var v369 = true;
										if (bitcast<f32>(v367) > v357) {
											if (v364 < 5u) {
												let v370 = v364 * 2u;
												let v371 = stack[v366 * 4u + 103u];
												let v372 = stack[v366 * 4u + 104u];
												let v373 = stack[v366 * 4u + 105u];
												let v374 = stack[v366 * 4u + 106u];
												let v375 = stack[v366 * 4u + 107u];
												let v376 = stack[v366 * 4u + 108u];
												let v377 = stack[v366 * 4u + 109u];
												let v378 = stack[v366 * 4u + 110u];
												stack[v370 * 4u + 103u] = v371;
												stack[v370 * 4u + 104u] = v372;
												stack[v370 * 4u + 105u] = v373;
												stack[v370 * 4u + 106u] = v374;
												stack[v370 * 4u + 107u] = v375;
												stack[v370 * 4u + 108u] = v376;
												stack[v370 * 4u + 109u] = v377;
												stack[v370 * 4u + 110u] = v378;
											}
											v368 = 0u;
											v369 = (v365 == 0u);
										}
										if v369 {
											v363 = v368;
											break;
										}
										else {
											v362 = v365;
											continue;
										}
									}
									v361 = v363;
								}
								if (v361 < 5u) {
									let v379 = v361 * 2u;
									stack[v379 * 4u + 103u] = bitcast<u32>(v358);
									stack[v379 * 4u + 104u] = bitcast<u32>(v359);
									stack[v379 * 4u + 105u] = bitcast<u32>(v360);
									stack[v379 * 4u + 106u] = bitcast<u32>(v357);
									stack[v379 * 4u + 107u] = 1065353216u;
									stack[v379 * 4u + 108u] = 4294967295u;
									stack[v379 * 4u + 109u] = 0u;
									stack[v379 * 4u + 110u] = 2137108966u;
								}
								let v380 = (min(v348, 4u) + 1u);
								let v381 = ((v347 + 4294967295u) & v347);
								if (v381 == 0u) {
									v346 = v380;
									break;
								}
								else {
									v344 = v381;
									v345 = v380;
									continue;
								}
							}
							v281 = v346;
						}
						var v382 = v281;
						if (v272 != 0u) {
							let v383 = (v272 != 1u);
							let v384 = signature_[13u].x;
							var v385 = 0u;
							var v386 = v281;
							var v387 = u32();
							loop {
								let v388 = v385;
								let v389 = v386;
								let v390 = v274 + (v388 * v273) * 2u;
								let v391 = contacts_[v390];
								let v392 = bitcast<f32>(v391.x);
								let v393 = bitcast<f32>(v391.y);
								let v394 = bitcast<f32>(v391.z);
								let v395 = bitcast<f32>(v391.w);
								let v396 = contacts_[v390 + 1u];
								let v397 = bitcast<f32>(v396.x);
								let v398 = bitcast<f32>(v396.y);
								let v399 = bitcast<f32>(v396.z);
								let v400 = (v396.w & 4095u);
								var v401 = 0f;
								if v383 {
									let v402 = v384 + v400 * 27u;
									let v403 = colliders_[v402 + 26u];
									v401 = ((bitcast<f32>(v403.y) + bitcast<f32>(v403.z)) + bitcast<f32>(v403.w));
								}
								let v404 = (v396.w >> 12u);
								let v405 = (((v397 * v397) + (v398 * v398)) + (v399 * v399));
								let v406 = (v405 > 0f);
								let v407 = (((v392 * v397) + (v393 * v398)) + (v394 * v399));
								let v408 = ((v407 < 0f) & ((v407 * v407) > (v405 * 0.85f)));
								let v409 = select(3e+38f, v401, (v401 > 0f));
								var v410 = 0u;
								if (v389 != 0u) {
									var v411 = v389;
									var v412 = u32();
									loop {
										let v413 = v411;
										let v414 = (v413 + 4294967295u);
										let v415 = v414 * 2u;
										let v416 = stack[v415 * 4u + 106u];
										var v417 = v413;
										var v418 = true;
										if (bitcast<f32>(v416) > v395) {
											if (v413 < 5u) {
												let v419 = v413 * 2u;
												let v420 = stack[v415 * 4u + 103u];
												let v421 = stack[v415 * 4u + 104u];
												let v422 = stack[v415 * 4u + 105u];
												let v423 = stack[v415 * 4u + 106u];
												let v424 = stack[v415 * 4u + 107u];
												let v425 = stack[v415 * 4u + 108u];
												let v426 = stack[v415 * 4u + 109u];
												let v427 = stack[v415 * 4u + 110u];
												stack[v419 * 4u + 103u] = v420;
												stack[v419 * 4u + 104u] = v421;
												stack[v419 * 4u + 105u] = v422;
												stack[v419 * 4u + 106u] = v423;
												stack[v419 * 4u + 107u] = v424;
												stack[v419 * 4u + 108u] = v425;
												stack[v419 * 4u + 109u] = v426;
												stack[v419 * 4u + 110u] = v427;
											}
											v417 = 0u;
											v418 = (v414 == 0u);
										}
										if v418 {
											v412 = v417;
											break;
										}
										else {
											v411 = v414;
											continue;
										}
									}
									v410 = v412;
								}
								if (v410 < 5u) {
									let v428 = v410 * 2u;
									stack[v428 * 4u + 103u] = bitcast<u32>(v392);
									stack[v428 * 4u + 104u] = bitcast<u32>(v393);
									stack[v428 * 4u + 105u] = bitcast<u32>(v394);
									stack[v428 * 4u + 106u] = bitcast<u32>(v395);
									stack[v428 * 4u + 107u] = 1065353216u;
									stack[v428 * 4u + 108u] = v400;
									stack[v428 * 4u + 109u] = ((select(0u, 1048576u, v406) | v404) | select(0u, 2097152u, v408));
									stack[v428 * 4u + 110u] = bitcast<u32>(v409);
								}
								let v429 = (min(v389, 4u) + 1u);
								let v430 = (v388 + 1u);
								if (v430 == v272) {
									v387 = v429;
									break;
								}
								else {
									v385 = v430;
									v386 = v429;
									continue;
								}
							}
							v382 = v387;
						}
						stack[102u] = v382;
						let v431 = (v382 > 1u);
						let v432 = ((v272 != 0u) & v431);
						if v432 {
							var v433 = 0u;
							loop {
								let v434 = v433;
								let v435 = v434 * 2u;
								let v436 = stack[v435 * 4u + 106u];
								stack[v434 * 4u] = bitcast<u32>(bitcast<f32>(v436));
								let v437 = stack[v435 * 4u + 103u];
								let v438 = stack[v435 * 4u + 104u];
								let v439 = stack[v435 * 4u + 105u];
								stack[v434 * 4u + 1u] = v437;
								stack[v434 * 4u + 2u] = v438;
								stack[v434 * 4u + 3u] = v439;
								let v440 = (v434 + 1u);
								if (v440 == v382) {
									break;
								}
								else {
									v433 = v440;
									continue;
								}
							}
							let v441 = stack[0u];
							let v442 = bitcast<f32>(v441);
							var v443 = 0u;
							loop {
								let v444 = v443;
								let v445 = stack[v444 * 4u];
								let v446 = stack[v444 * 4u + 1u];
								let v447 = bitcast<f32>(v446);
								let v448 = stack[v444 * 4u + 2u];
								let v449 = bitcast<f32>(v448);
								let v450 = stack[v444 * 4u + 3u];
								let v451 = bitcast<f32>(v450);
								var v452 = v451;
								var v453 = v449;
								var v454 = v447;
								var v455 = bitcast<f32>(v445);
								var v456 = 0u;
								var v457 = f32();
								var v458 = f32();
								var v459 = f32();
								var v460 = f32();
								loop {
									let v461 = v452;
									let v462 = v453;
									let v463 = v454;
									let v464 = v455;
									let v465 = v456;
									let v466 = stack[v465 * 4u + 1u];
									let v467 = bitcast<f32>(v466);
									let v468 = stack[v465 * 4u + 2u];
									let v469 = bitcast<f32>(v468);
									let v470 = stack[v465 * 4u + 3u];
									let v471 = bitcast<f32>(v470);
									let v472 = min(max((((((v447 * v467) + (v449 * v469)) + (v451 * v471)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v473 = v464;
									var v474 = v463;
									var v475 = v462;
									var v476 = v461;
									if (!((v465 == v444) | (v472 == 0f))) {
										let v477 = stack[v465 * 4u];
										let v478 = bitcast<f32>(v477);
										let v479 = (max((v442 * (1f - (((v463 * v467) + (v462 * v469)) + (v461 * v471)))), 0f) + 1e-09f);
										let v480 = min(max(((((v464 - v478) * 0.5f) / v479) + 0.5f), 0f), 1f);
										let v481 = (v472 * v480);
										let v482 = (v463 + ((v467 - v463) * v481));
										let v483 = (v462 + ((v469 - v462) * v481));
										let v484 = (v461 + ((v471 - v461) * v481));
										let v485 = inverseSqrt((((v484 * v484) + ((v482 * v482) + (v483 * v483))) + 1e-30f));
										v473 = (v464 + (v481 * ((v478 - v464) - (v479 * (1f - v480)))));
										v474 = (v485 * v482);
										v475 = (v485 * v483);
										v476 = (v485 * v484);
									}
									let v486 = (v465 + 1u);
									if (v486 == v382) {
										v457 = v473;
										v458 = v474;
										v459 = v475;
										v460 = v476;
										break;
									}
									else {
										v452 = v476;
										v453 = v475;
										v454 = v474;
										v455 = v473;
										v456 = v486;
										continue;
									}
								}
								let v487 = v444 * 2u;
								stack[v487 * 4u + 106u] = bitcast<u32>(v457);
								stack[v487 * 4u + 103u] = bitcast<u32>(v458);
								stack[v487 * 4u + 104u] = bitcast<u32>(v459);
								stack[v487 * 4u + 105u] = bitcast<u32>(v460);
								let v488 = (v444 + 1u);
								if (v488 == v382) {
									break;
								}
								else {
									v443 = v488;
									continue;
								}
							}
						}
						if v431 {
							var v489 = 1u;
							loop {
								let v490 = v489;
								let v491 = v490 * 2u;
								let v492 = stack[v491 * 4u + 107u];
								let v493 = stack[v491 * 4u + 103u];
								let v494 = bitcast<f32>(v493);
								let v495 = stack[v491 * 4u + 104u];
								let v496 = bitcast<f32>(v495);
								let v497 = stack[v491 * 4u + 105u];
								let v498 = bitcast<f32>(v497);
								var v499 = bitcast<f32>(v492);
								var v500 = 0u;
								var v501 = f32();
								loop {
									let v502 = v499;
									let v503 = v500;
									let v504 = v503 * 2u;
									let v505 = stack[v504 * 4u + 103u];
									let v506 = stack[v504 * 4u + 104u];
									let v507 = stack[v504 * 4u + 105u];
									let v508 = (v502 * (1f - min(max((((((v494 * bitcast<f32>(v505)) + (v496 * bitcast<f32>(v506))) + (v498 * bitcast<f32>(v507))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v509 = (v503 + 1u);
									if (v509 == v490) {
										v501 = v508;
										break;
									}
									else {
										v499 = v508;
										v500 = v509;
										continue;
									}
								}
								stack[v491 * 4u + 107u] = bitcast<u32>(v501);
								let v510 = (v490 + 1u);
								if (v510 == v382) {
									break;
								}
								else {
									v489 = v510;
									continue;
								}
							}
						}
						var v511 = false;
						if v432 {
							let v512 = (v64 * 2.4f);
							let v513 = stack[109u];
							let v514 = ((v513 & 2097152u) != 0u);
							var v515 = 1u;
							var v516 = false;
							var v517 = bool();
							loop {
								let v518 = v515;
								let v519 = v516;
								let v520 = v518 * 2u;
								let v521 = stack[v520 * 4u + 103u];
								let v522 = bitcast<f32>(v521);
								let v523 = stack[v520 * 4u + 104u];
								let v524 = bitcast<f32>(v523);
								let v525 = stack[v520 * 4u + 105u];
								let v526 = bitcast<f32>(v525);
								let v527 = stack[v520 * 4u + 109u];
								let v528 = ((v527 & 2097152u) == 0u);
								let v529 = stack[v520 * 4u + 108u];
								let v530 = (v529 == 4294967295u);
								let v531 = ((v527 & 1048576u) != 0u);
								var v532 = 0u;
								var v533 = v519;
								var v534 = bool();
								loop {
									let v535 = v532;
									let v536 = v533;
									let v537 = v535 * 2u;
									let v538 = stack[v537 * 4u + 103u];
									let v539 = stack[v537 * 4u + 104u];
									let v540 = stack[v537 * 4u + 105u];
									let v541 = (((v522 * bitcast<f32>(v538)) + (v524 * bitcast<f32>(v539))) + (v526 * bitcast<f32>(v540)));
									var v542 = true;
									if (v541 <= (-0.999f)) {
										let v543 = stack[v520 * 4u + 106u];
										let v544 = stack[v537 * 4u + 106u];
										v542 = (!((bitcast<f32>(v543) + bitcast<f32>(v544)) > v512));
									}
									var v545 = true;
									if v528 {
										let v546 = stack[v537 * 4u + 109u];
										v545 = select(v514, true, ((v546 & 2097152u) != 0u));
									}
									let v547 = stack[v537 * 4u + 108u];
									var v548 = false;
									if (!((v529 == v547) & v545)) {
										let v549 = ((v541 >= 0.999f) & (v530 | (v547 == 4294967295u)));
										var v550 = (!v549);
										if (!select(v531, true, v549)) {
											let v551 = stack[v537 * 4u + 109u];
											v550 = select(((abs(v541) > 0.01f) & v542), true, ((v551 & 1048576u) != 0u));
										}
										v548 = v550;
									}
									let v552 = (v536 | v548);
									let v553 = (v535 + 1u);
									if (v553 == v518) {
										v534 = v552;
										break;
									}
									else {
										v532 = v553;
										v533 = v552;
										continue;
									}
								}
								let v554 = (v518 + 1u);
								if (v554 == v382) {
									v517 = v534;
									break;
								}
								else {
									v515 = v554;
									v516 = v534;
									continue;
								}
							}
							v511 = v517;
						}
						var v555 = 0f;
						if (v382 != 0u) {
							let v556 = (v64 * 6.4f);
							let v557 = (v556 * v556);
							let v558 = (signature_[13u].z != 0u);
							let v559 = ((signature_[16u].x + 5u) / 6u);
							let v560 = v71 + u32(i32(((v77 << 2u) * v559)) >> 2u);
							let v561 = v560 * 4u + v35;
							let v562 = (v559 << 2u);
							let v563 = signature_[20u].z;
							let v564 = v563 + v77;
							let v565 = v71 * 4u + v35;
							var v566 = 1u;
							var v567 = 0f;
							var v568 = f32();
							loop {
								let v569 = v566;
								let v570 = v567;
								let v571 = countTrailingZeros(v569);
								var v572 = 1f;
								var v573 = 0f;
								var v574 = 0f;
								var v575 = 0f;
								var v576 = 0f;
								var v577 = v571;
								var v578 = 0f;
								if (v569 != 0u) {
									var v579 = v569;
									var v580 = 0f;
									var v581 = v571;
									var v582 = 0f;
									var v583 = 0f;
									var v584 = 0f;
									var v585 = 0f;
									var v586 = 1f;
									var v587 = u32();
									var v588 = f32();
									var v589 = f32();
									var v590 = f32();
									var v591 = f32();
									var v592 = f32();
									var v593 = f32();
									loop {
										let v594 = v579;
										let v595 = v580;
										let v596 = v581;
										let v597 = v582;
										let v598 = v583;
										let v599 = v584;
										let v600 = v585;
										let v601 = v586;
										let v602 = countTrailingZeros(v594);
										let v603 = v602 * 2u;
										let v604 = stack[v603 * 4u + 103u];
										let v605 = bitcast<f32>(v604);
										let v606 = stack[v603 * 4u + 104u];
										let v607 = bitcast<f32>(v606);
										let v608 = stack[v603 * 4u + 105u];
										let v609 = bitcast<f32>(v608);
										let v610 = stack[v603 * 4u + 106u];
										let v611 = stack[v603 * 4u + 107u];
										let v612 = bitcast<f32>(v611);
										let v613 = stack[v603 * 4u + 108u];
										let v614 = stack[v603 * 4u + 110u];
										let v615 = bitcast<f32>(v614);
										let v616 = max(bitcast<f32>(v610), 0f);
										let v617 = (1u << v602);
										var v618 = v616;
										var v619 = v601;
										if (v617 != v569) {
											var v620 = (v617 ^ v569);
											var v621 = v616;
											var v622 = v601;
											var v623 = f32();
											var v624 = f32();
											loop {
												let v625 = v620;
												let v626 = v621;
												let v627 = v622;
												let v628 = countTrailingZeros(v625);
												let v629 = v628 * 2u;
												let v630 = stack[v629 * 4u + 103u];
												let v631 = stack[v629 * 4u + 104u];
												let v632 = stack[v629 * 4u + 105u];
												let v633 = stack[v629 * 4u + 106u];
												let v634 = max((-(((v605 * bitcast<f32>(v630)) + (v607 * bitcast<f32>(v631))) + (v609 * bitcast<f32>(v632)))), 0f);
												let v635 = (v626 + (max(bitcast<f32>(v633), 0f) * v634));
												let v636 = select(v627, (v627 * (v634 + 1f)), (v628 > v602));
												let v637 = ((v625 + 4294967295u) & v625);
												if (v637 == 0u) {
													v623 = v635;
													v624 = v636;
													break;
												}
												else {
													v620 = v637;
													v621 = v635;
													v622 = v636;
													continue;
												}
											}
											v618 = v623;
											v619 = v624;
										}
										let v638 = (v612 * v619);
										let v639 = (v618 * 4f);
										let v640 = (v600 + (v616 * v639));
										let v641 = (v599 + (v605 * v639));
										let v642 = (v598 + (v607 * v639));
										let v643 = (v597 + (v609 * v639));
										var v644 = true;
										if (v594 != v569) {
											let v645 = v596 * 2u;
											let v646 = stack[v645 * 4u + 110u];
											let v647 = bitcast<f32>(v646);
											var v648 = bool();
											var v649 = true;
											if (v615 == v647) {
												let v650 = stack[v645 * 4u + 108u];
												var v651 = bool();
												var v652 = true;
												if (v613 != v650) {
													v651 = (v613 < v650);
													v652 = false;
												}
												var v653 = v651;
												if v652 {
													let v654 = stack[v645 * 4u + 103u];
													let v655 = stack[v645 * 4u + 104u];
													let v656 = stack[v645 * 4u + 105u];
													v653 = (((((v605 - bitcast<f32>(v654)) * 0.31f) - (v607 - bitcast<f32>(v655))) + ((v609 - bitcast<f32>(v656)) * 0.57f)) > 0f);
												}
												v648 = v653;
												v649 = false;
											}
											var v657 = v648;
											if v649 {
												v657 = (v615 < v647);
											}
											v644 = v657;
										}
										var v658 = v596;
										var v659 = v595;
										if v644 {
											v658 = v602;
											v659 = v639;
										}
										let v660 = ((v594 + 4294967295u) & v594);
										if (v660 == 0u) {
											v587 = v658;
											v588 = v659;
											v589 = v638;
											v590 = v640;
											v591 = v641;
											v592 = v642;
											v593 = v643;
											break;
										}
										else {
											v579 = v660;
											v580 = v659;
											v581 = v658;
											v582 = v643;
											v583 = v642;
											v584 = v641;
											v585 = v640;
											v586 = v638;
											continue;
										}
									}
									v572 = v589;
									v573 = v590;
									v574 = v591;
									v575 = v592;
									v576 = v593;
									v577 = v587;
									v578 = v588;
								}
								var v661 = v570;
								if ((v572 > 0.01f) & (v573 < v557)) {
									let v662 = v577 * 2u;
									let v663 = stack[v662 * 4u + 103u];
									let v664 = bitcast<f32>(v663);
									let v665 = stack[v662 * 4u + 104u];
									let v666 = bitcast<f32>(v665);
									let v667 = stack[v662 * 4u + 105u];
									let v668 = bitcast<f32>(v667);
									let v669 = stack[v662 * 4u + 106u];
									let v670 = bitcast<f32>(v669);
									var v671 = u32();
									var v672 = f32();
									var v673 = true;
									if v558 {
										let v674 = stack[v662 * 4u + 109u];
										let v675 = ((v674 & 2097152u) == 0u);
										let v676 = (!v675);
										let v677 = select(2f, 0.87f, v675);
										let v678 = neighbor_count_[v68];
										let v679 = select(v678, 0u, (v678 == 4294967295u));
										let v680 = neighbors_[v72 * 4u];
										let v681 = neighbors_[v72 * 4u + 1u];
										let v682 = neighbors_[v72 * 4u + 2u];
										let v683 = neighbors_[v72 * 4u + 3u];
										var v684 = 0u;
										if v78 {
											let v685 = neighbors_[v561];
											v684 = v685;
										}
										var v686 = 0f;
										var v687 = 0u;
										var v688 = 0u;
										if (v679 != 0u) {
											var v689 = v682;
											var v690 = v681;
											var v691 = v680;
											var v692 = v683;
											var v693 = 0u;
											var v694 = 1u;
											var v695 = v684;
											var v696 = 0u;
											var v697 = 0f;
											var v698 = u32();
											var v699 = f32();
											var v700 = u32();
											loop {
												let v701 = v689;
												let v702 = v690;
												let v703 = v691;
												let v704 = v692;
												let v705 = v693;
												let v706 = v694;
												let v707 = v695;
												let v708 = v696;
												let v709 = v697;
												let v710 = (v703 & 2097151u);
												let v711 = (rotate_in(v702, v703, 11u) & 2097151u);
												let v712 = (v702 >> 10u);
												let v713 = (v701 & 2097151u);
												let v714 = (rotate_in(v704, v701, 11u) & 2097151u);
												let v715 = (v704 >> 10u);
												var v716 = v710;
												var v717 = v711;
												var v718 = v712;
												var v719 = v713;
												var v720 = v714;
												var v721 = v715;
												if (v707 != 0u) {
													v716 = (((v707 << 21u) & 31457280u) | v710);
													v717 = (((v707 << 17u) & 31457280u) | v711);
													v718 = (((v707 << 13u) & 31457280u) | v712);
													v719 = (((v707 << 9u) & 31457280u) | v713);
													v720 = (((v707 << 5u) & 31457280u) | v714);
													v721 = (((v707 << 1u) & 31457280u) | v715);
												}
												let v722 = (v705 + 6u);
												let v723 = (v722 < v679);
												let v724 = (!v723);
												var v725 = v701;
												var v726 = v702;
												var v727 = v703;
												var v728 = v704;
												var v729 = v707;
												if v723 {
													let v730 = v72 + (v706 * v77);
													let v731 = neighbors_[v730 * 4u];
													let v732 = neighbors_[v730 * 4u + 1u];
													let v733 = neighbors_[v730 * 4u + 2u];
													let v734 = neighbors_[v730 * 4u + 3u];
													var v735 = 0u;
													if v78 {
														let v736 = v565 + ((v706 + v562) * v77);
														let v737 = neighbors_[v736];
														v735 = v737;
													}
													v725 = v733;
													v726 = v732;
													v727 = v731;
													v728 = v734;
													v729 = v735;
												}
												let v738 = v38 + v716;
												let v739 = point_[v738];
												let v740 = (bitcast<f32>(v739.x) - v41);
												let v741 = (bitcast<f32>(v739.y) - v42);
												let v742 = (bitcast<f32>(v739.z) - v43);
												let v743 = v563 + v716;
												let v744 = nearest_walls_[v743];
												let v745 = bitcast<f32>(v744.x);
												let v746 = bitcast<f32>(v744.y);
												let v747 = bitcast<f32>(v744.z);
												let v748 = bitcast<f32>(v744.w);
												let v749 = (((v664 * v740) + (v666 * v741)) + (v668 * v742));
												let v750 = select(0f, 1f, ((((v664 * v745) + (v666 * v746)) + (v668 * v747)) > v677));
												let v751 = max(v750, select(0f, 1f, ((((v745 * v745) + (v746 * v746)) + (v747 * v747)) < 0.5f)));
												var v752 = v708;
												if (v751 < 1f) {
													stack[v708] = v716;
													v752 = (v708 + 1u);
												}
												let v753 = (v748 - (v670 + v749));
												let v754 = max((1f - (v66 * sqrt(max(((v573 + (((v740 * (v574 + v740)) + (v741 * (v575 + v741))) + (v742 * (v576 + v742)))) + (v578 * max(v753, (v753 * v750)))), 0f)))), 0f);
												let v755 = min(v754, 1f);
												let v756 = (0.5f - v755);
												let v757 = ((v756 * ((v756 * ((v756 * ((v756 * ((v756 * ((v756 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v758 = v44 + v716;
												let v759 = motion_[v758];
												let v760 = v54 + ((v759.w >> 24u) & 15u) * 6u;
												let v761 = (v709 + (((v755 * (v755 * v755)) * ((v756 * v757) + 1.4623327f)) * (v751 * bitcast<f32>(materials_[v760].x))));
												let v762 = v38 + v717;
												let v763 = point_[v762];
												let v764 = (bitcast<f32>(v763.x) - v41);
												let v765 = (bitcast<f32>(v763.y) - v42);
												let v766 = (bitcast<f32>(v763.z) - v43);
												let v767 = v563 + v717;
												let v768 = nearest_walls_[v767];
												let v769 = bitcast<f32>(v768.x);
												let v770 = bitcast<f32>(v768.y);
												let v771 = bitcast<f32>(v768.z);
												let v772 = bitcast<f32>(v768.w);
												let v773 = (((v664 * v764) + (v666 * v765)) + (v668 * v766));
												let v774 = select(0f, 1f, ((((v664 * v769) + (v666 * v770)) + (v668 * v771)) > v677));
												let v775 = max(v774, select(0f, 1f, ((((v769 * v769) + (v770 * v770)) + (v771 * v771)) < 0.5f)));
												var v776 = v752;
												if (v775 < 1f) {
													stack[v752] = v717;
													v776 = (v752 + 1u);
												}
												let v777 = (v772 - (v670 + v773));
												let v778 = max((1f - (v66 * sqrt(max(((v573 + (((v764 * (v574 + v764)) + (v765 * (v575 + v765))) + (v766 * (v576 + v766)))) + (v578 * max(v777, (v777 * v774)))), 0f)))), 0f);
												let v779 = min(v778, 1f);
												let v780 = (0.5f - v779);
												let v781 = ((v780 * ((v780 * ((v780 * ((v780 * ((v780 * ((v780 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v782 = v44 + v717;
												let v783 = motion_[v782];
												let v784 = v54 + ((v783.w >> 24u) & 15u) * 6u;
												let v785 = (v761 + (((v779 * (v779 * v779)) * ((v780 * v781) + 1.4623327f)) * (v775 * bitcast<f32>(materials_[v784].x))));
												let v786 = v38 + v718;
												let v787 = point_[v786];
												let v788 = (bitcast<f32>(v787.x) - v41);
												let v789 = (bitcast<f32>(v787.y) - v42);
												let v790 = (bitcast<f32>(v787.z) - v43);
												let v791 = v563 + v718;
												let v792 = nearest_walls_[v791];
												let v793 = bitcast<f32>(v792.x);
												let v794 = bitcast<f32>(v792.y);
												let v795 = bitcast<f32>(v792.z);
												let v796 = bitcast<f32>(v792.w);
												let v797 = (((v664 * v788) + (v666 * v789)) + (v668 * v790));
												let v798 = select(0f, 1f, ((((v664 * v793) + (v666 * v794)) + (v668 * v795)) > v677));
												let v799 = max(v798, select(0f, 1f, ((((v793 * v793) + (v794 * v794)) + (v795 * v795)) < 0.5f)));
												var v800 = v776;
												if (v799 < 1f) {
													stack[v776] = v718;
													v800 = (v776 + 1u);
												}
												let v801 = (v796 - (v670 + v797));
												let v802 = max((1f - (v66 * sqrt(max(((v573 + (((v788 * (v574 + v788)) + (v789 * (v575 + v789))) + (v790 * (v576 + v790)))) + (v578 * max(v801, (v801 * v798)))), 0f)))), 0f);
												let v803 = min(v802, 1f);
												let v804 = (0.5f - v803);
												let v805 = ((v804 * ((v804 * ((v804 * ((v804 * ((v804 * ((v804 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v806 = v44 + v718;
												let v807 = motion_[v806];
												let v808 = v54 + ((v807.w >> 24u) & 15u) * 6u;
												let v809 = (v785 + (((v803 * (v803 * v803)) * ((v804 * v805) + 1.4623327f)) * (v799 * bitcast<f32>(materials_[v808].x))));
												let v810 = v38 + v719;
												let v811 = point_[v810];
												let v812 = (bitcast<f32>(v811.x) - v41);
												let v813 = (bitcast<f32>(v811.y) - v42);
												let v814 = (bitcast<f32>(v811.z) - v43);
												let v815 = v563 + v719;
												let v816 = nearest_walls_[v815];
												let v817 = bitcast<f32>(v816.x);
												let v818 = bitcast<f32>(v816.y);
												let v819 = bitcast<f32>(v816.z);
												let v820 = bitcast<f32>(v816.w);
												let v821 = (((v664 * v812) + (v666 * v813)) + (v668 * v814));
												let v822 = select(0f, 1f, ((((v664 * v817) + (v666 * v818)) + (v668 * v819)) > v677));
												let v823 = max(v822, select(0f, 1f, ((((v817 * v817) + (v818 * v818)) + (v819 * v819)) < 0.5f)));
												var v824 = v800;
												if (v823 < 1f) {
													stack[v800] = v719;
													v824 = (v800 + 1u);
												}
												let v825 = (v820 - (v670 + v821));
												let v826 = max((1f - (v66 * sqrt(max(((v573 + (((v812 * (v574 + v812)) + (v813 * (v575 + v813))) + (v814 * (v576 + v814)))) + (v578 * max(v825, (v825 * v822)))), 0f)))), 0f);
												let v827 = min(v826, 1f);
												let v828 = (0.5f - v827);
												let v829 = ((v828 * ((v828 * ((v828 * ((v828 * ((v828 * ((v828 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v830 = v44 + v719;
												let v831 = motion_[v830];
												let v832 = v54 + ((v831.w >> 24u) & 15u) * 6u;
												let v833 = (v809 + (((v827 * (v827 * v827)) * ((v828 * v829) + 1.4623327f)) * (v823 * bitcast<f32>(materials_[v832].x))));
												let v834 = v38 + v720;
												let v835 = point_[v834];
												let v836 = (bitcast<f32>(v835.x) - v41);
												let v837 = (bitcast<f32>(v835.y) - v42);
												let v838 = (bitcast<f32>(v835.z) - v43);
												let v839 = v563 + v720;
												let v840 = nearest_walls_[v839];
												let v841 = bitcast<f32>(v840.x);
												let v842 = bitcast<f32>(v840.y);
												let v843 = bitcast<f32>(v840.z);
												let v844 = bitcast<f32>(v840.w);
												let v845 = (((v664 * v836) + (v666 * v837)) + (v668 * v838));
												let v846 = select(0f, 1f, ((((v664 * v841) + (v666 * v842)) + (v668 * v843)) > v677));
												let v847 = max(v846, select(0f, 1f, ((((v841 * v841) + (v842 * v842)) + (v843 * v843)) < 0.5f)));
												var v848 = v824;
												if (v847 < 1f) {
													stack[v824] = v720;
													v848 = (v824 + 1u);
												}
												let v849 = (v844 - (v670 + v845));
												let v850 = max((1f - (v66 * sqrt(max(((v573 + (((v836 * (v574 + v836)) + (v837 * (v575 + v837))) + (v838 * (v576 + v838)))) + (v578 * max(v849, (v849 * v846)))), 0f)))), 0f);
												let v851 = min(v850, 1f);
												let v852 = (0.5f - v851);
												let v853 = ((v852 * ((v852 * ((v852 * ((v852 * ((v852 * ((v852 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v854 = v44 + v720;
												let v855 = motion_[v854];
												let v856 = v54 + ((v855.w >> 24u) & 15u) * 6u;
												let v857 = (v833 + (((v851 * (v851 * v851)) * ((v852 * v853) + 1.4623327f)) * (v847 * bitcast<f32>(materials_[v856].x))));
												let v858 = v38 + v721;
												let v859 = point_[v858];
												let v860 = (bitcast<f32>(v859.x) - v41);
												let v861 = (bitcast<f32>(v859.y) - v42);
												let v862 = (bitcast<f32>(v859.z) - v43);
												let v863 = v563 + v721;
												let v864 = nearest_walls_[v863];
												let v865 = bitcast<f32>(v864.x);
												let v866 = bitcast<f32>(v864.y);
												let v867 = bitcast<f32>(v864.z);
												let v868 = bitcast<f32>(v864.w);
												let v869 = (((v664 * v860) + (v666 * v861)) + (v668 * v862));
												let v870 = select(0f, 1f, ((((v664 * v865) + (v666 * v866)) + (v668 * v867)) > v677));
												let v871 = max(v870, select(0f, 1f, ((((v865 * v865) + (v866 * v866)) + (v867 * v867)) < 0.5f)));
												var v872 = v848;
												if (v871 < 1f) {
													stack[v848] = v721;
													v872 = (v848 + 1u);
												}
												let v873 = (v868 - (v670 + v869));
												let v874 = max((1f - (v66 * sqrt(max(((v573 + (((v860 * (v574 + v860)) + (v861 * (v575 + v861))) + (v862 * (v576 + v862)))) + (v578 * max(v873, (v873 * v870)))), 0f)))), 0f);
												let v875 = min(v874, 1f);
												let v876 = (0.5f - v875);
												let v877 = ((v876 * ((v876 * ((v876 * ((v876 * ((v876 * ((v876 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v878 = v44 + v721;
												let v879 = motion_[v878];
												let v880 = v54 + ((v879.w >> 24u) & 15u) * 6u;
												let v881 = (v857 + (((v875 * (v875 * v875)) * ((v876 * v877) + 1.4623327f)) * (v871 * bitcast<f32>(materials_[v880].x))));
												if v724 {
													v698 = v872;
													v699 = v881;
													v700 = v722;
													break;
												}
												else {
													v689 = v725;
													v690 = v726;
													v691 = v727;
													v692 = v728;
													v693 = v722;
													v694 = (v706 + 1u);
													v695 = v729;
													v696 = v872;
													v697 = v881;
													continue;
												}
											}
											v686 = v699;
											v687 = v698;
											v688 = v700;
										}
										let v882 = (v688 - v679);
										var v883 = v686;
										if (v687 != 0u) {
											let v884 = (v569 == 1u);
											var v885 = 0u;
											var v886 = v686;
											var v887 = f32();
											loop {
												let v888 = v885;
												let v889 = v886;
												let v890 = stack[v888];
												let v891 = v38 + v890;
												let v892 = point_[v891];
												let v893 = (bitcast<f32>(v892.x) - v41);
												let v894 = (bitcast<f32>(v892.y) - v42);
												let v895 = (bitcast<f32>(v892.z) - v43);
												let v896 = v563 + v890;
												let v897 = nearest_walls_[v896];
												let v898 = bitcast<f32>(v897.x);
												let v899 = bitcast<f32>(v897.y);
												let v900 = bitcast<f32>(v897.z);
												let v901 = bitcast<f32>(v897.w);
												let v902 = v564 + v890;
												let v903 = nearest_walls_[v902];
												let v904 = bitcast<f32>(v903.x);
												let v905 = bitcast<f32>(v903.y);
												let v906 = bitcast<f32>(v903.z);
												let v907 = bitcast<f32>(v903.w);
												let v908 = (((v664 * v898) + (v666 * v899)) + (v668 * v900));
												var v909 = v908;
												if v676 {
													v909 = max(v908, select((-1f), 1f, (((((v898 * v898) + (v899 * v899)) + (v900 * v900)) + (-1.01f)) > 0f)));
												}
												let v910 = (v901 - (v670 + (((v664 * v893) + (v666 * v894)) + (v668 * v895))));
												let v911 = (((v664 * v904) + (v666 * v905)) + (v668 * v906));
												var v912 = v911;
												if v676 {
													v912 = max(v911, select((-1f), 1f, (((((v904 * v904) + (v905 * v905)) + (v906 * v906)) + (-1.01f)) > 0f)));
												}
												let v913 = max(v909, v912);
												let v914 = select(0f, 1f, ((v913 + (-0.48f)) > 0f));
												let v915 = (v910 + (((v907 - v901) * select(0f, 1f, (v913 > v909))) * v914));
												let v916 = max(v915, (v914 * v915));
												var v917 = v889;
												var v918 = 0f;
												if v884 {
													let v919 = (min(max(((v909 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v916 > v910)));
													var v920 = v889;
													if (v919 > 0f) {
														let v921 = min(max((1f - (v66 * sqrt(max(((v573 + (((v893 * (v574 + v893)) + (v894 * (v575 + v894))) + (v895 * (v576 + v895)))) + (v578 * v910)), 0f)))), 0f), 1f);
														let v922 = (0.5f - v921);
														let v923 = ((v922 * ((v922 * ((v922 * ((v922 * ((v922 * ((v922 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
														let v924 = v44 + v890;
														let v925 = motion_[v924];
														let v926 = v54 + ((v925.w >> 24u) & 15u) * 6u;
														v920 = (v889 + (((v921 * (v921 * v921)) * ((v922 * v923) + 1.4623327f)) * (v919 * bitcast<f32>(materials_[v926].x))));
													}
													v917 = v920;
													v918 = v919;
												}
												let v927 = min(max((1f - (v66 * sqrt(max(((v573 + (((v893 * (v574 + v893)) + (v894 * (v575 + v894))) + (v895 * (v576 + v895)))) + (v578 * v916)), 0f)))), 0f), 1f);
												let v928 = (0.5f - v927);
												let v929 = ((v928 * ((v928 * ((v928 * ((v928 * ((v928 * ((v928 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v930 = v44 + v890;
												let v931 = motion_[v930];
												let v932 = v54 + ((v931.w >> 24u) & 15u) * 6u;
												let v933 = (v917 + (((v927 * (v927 * v927)) * ((v928 * v929) + 1.4623327f)) * ((1f - v918) * bitcast<f32>(materials_[v932].x))));
												let v934 = (v888 + 1u);
												if (v934 == v687) {
													v887 = v933;
													break;
												}
												else {
													v885 = v934;
													v886 = v933;
													continue;
												}
											}
											v883 = v887;
										}
										v671 = v882;
										v672 = v883;
										v673 = false;
									}
									var v935 = v671;
									var v936 = v672;
									if v673 {
										let v937 = neighbor_count_[v68];
										let v938 = select(v937, 0u, (v937 == 4294967295u));
										let v939 = neighbors_[v72 * 4u];
										let v940 = neighbors_[v72 * 4u + 1u];
										let v941 = neighbors_[v72 * 4u + 2u];
										let v942 = neighbors_[v72 * 4u + 3u];
										var v943 = 0u;
										if v78 {
											let v944 = neighbors_[v561];
											v943 = v944;
										}
										var v945 = 0f;
										var v946 = 0u;
										if (v938 != 0u) {
											var v947 = v942;
											var v948 = v941;
											var v949 = v940;
											var v950 = v939;
											var v951 = 0u;
											var v952 = 1u;
											var v953 = v943;
											var v954 = 0f;
											var v955 = f32();
											var v956 = u32();
											loop {
												let v957 = v947;
												let v958 = v948;
												let v959 = v949;
												let v960 = v950;
												let v961 = v951;
												let v962 = v952;
												let v963 = v953;
												let v964 = v954;
												let v965 = (v960 & 2097151u);
												let v966 = (rotate_in(v959, v960, 11u) & 2097151u);
												let v967 = (v959 >> 10u);
												let v968 = (v958 & 2097151u);
												let v969 = (rotate_in(v957, v958, 11u) & 2097151u);
												let v970 = (v957 >> 10u);
												var v971 = v970;
												var v972 = v969;
												var v973 = v968;
												var v974 = v967;
												var v975 = v966;
												var v976 = v965;
												if (v963 != 0u) {
													v971 = (((v963 << 1u) & 31457280u) | v970);
													v972 = (((v963 << 5u) & 31457280u) | v969);
													v973 = (((v963 << 9u) & 31457280u) | v968);
													v974 = (((v963 << 13u) & 31457280u) | v967);
													v975 = (((v963 << 17u) & 31457280u) | v966);
													v976 = (((v963 << 21u) & 31457280u) | v965);
												}
												let v977 = (v961 + 6u);
												let v978 = (v977 < v938);
												let v979 = (!v978);
												var v980 = v957;
												var v981 = v958;
												var v982 = v959;
												var v983 = v960;
												var v984 = v963;
												if v978 {
													let v985 = v72 + (v962 * v77);
													let v986 = neighbors_[v985 * 4u];
													let v987 = neighbors_[v985 * 4u + 1u];
													let v988 = neighbors_[v985 * 4u + 2u];
													let v989 = neighbors_[v985 * 4u + 3u];
													var v990 = 0u;
													if v78 {
														let v991 = v565 + ((v962 + v562) * v77);
														let v992 = neighbors_[v991];
														v990 = v992;
													}
													v980 = v989;
													v981 = v988;
													v982 = v987;
													v983 = v986;
													v984 = v990;
												}
												let v993 = v38 + v976;
												let v994 = point_[v993];
												let v995 = (bitcast<f32>(v994.x) - v41);
												let v996 = (bitcast<f32>(v994.y) - v42);
												let v997 = (bitcast<f32>(v994.z) - v43);
												let v998 = min(max((1f - (v66 * sqrt(max((v573 + (((v995 * (v574 + v995)) + (v996 * (v575 + v996))) + (v997 * (v576 + v997)))), 0f)))), 0f), 1f);
												let v999 = (0.5f - v998);
												let v1000 = ((v999 * ((v999 * ((v999 * ((v999 * ((v999 * ((v999 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v1001 = v44 + v976;
												let v1002 = motion_[v1001];
												let v1003 = v54 + ((v1002.w >> 24u) & 15u) * 6u;
												let v1004 = v38 + v975;
												let v1005 = point_[v1004];
												let v1006 = (bitcast<f32>(v1005.x) - v41);
												let v1007 = (bitcast<f32>(v1005.y) - v42);
												let v1008 = (bitcast<f32>(v1005.z) - v43);
												let v1009 = min(max((1f - (v66 * sqrt(max((v573 + (((v1006 * (v574 + v1006)) + (v1007 * (v575 + v1007))) + (v1008 * (v576 + v1008)))), 0f)))), 0f), 1f);
												let v1010 = (0.5f - v1009);
												let v1011 = ((v1010 * ((v1010 * ((v1010 * ((v1010 * ((v1010 * ((v1010 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v1012 = v44 + v975;
												let v1013 = motion_[v1012];
												let v1014 = v54 + ((v1013.w >> 24u) & 15u) * 6u;
												let v1015 = ((v964 + (bitcast<f32>(materials_[v1003].x) * ((v998 * (v998 * v998)) * ((v999 * v1000) + 1.4623327f)))) + (bitcast<f32>(materials_[v1014].x) * ((v1009 * (v1009 * v1009)) * ((v1010 * v1011) + 1.4623327f))));
												let v1016 = v38 + v974;
												let v1017 = point_[v1016];
												let v1018 = (bitcast<f32>(v1017.x) - v41);
												let v1019 = (bitcast<f32>(v1017.y) - v42);
												let v1020 = (bitcast<f32>(v1017.z) - v43);
												let v1021 = min(max((1f - (v66 * sqrt(max((v573 + (((v1018 * (v574 + v1018)) + (v1019 * (v575 + v1019))) + (v1020 * (v576 + v1020)))), 0f)))), 0f), 1f);
												let v1022 = (0.5f - v1021);
												let v1023 = ((v1022 * ((v1022 * ((v1022 * ((v1022 * ((v1022 * ((v1022 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v1024 = v44 + v974;
												let v1025 = motion_[v1024];
												let v1026 = v54 + ((v1025.w >> 24u) & 15u) * 6u;
												let v1027 = v38 + v973;
												let v1028 = point_[v1027];
												let v1029 = (bitcast<f32>(v1028.x) - v41);
												let v1030 = (bitcast<f32>(v1028.y) - v42);
												let v1031 = (bitcast<f32>(v1028.z) - v43);
												let v1032 = min(max((1f - (v66 * sqrt(max((v573 + (((v1029 * (v574 + v1029)) + (v1030 * (v575 + v1030))) + (v1031 * (v576 + v1031)))), 0f)))), 0f), 1f);
												let v1033 = (0.5f - v1032);
												let v1034 = ((v1033 * ((v1033 * ((v1033 * ((v1033 * ((v1033 * ((v1033 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v1035 = v44 + v973;
												let v1036 = motion_[v1035];
												let v1037 = v54 + ((v1036.w >> 24u) & 15u) * 6u;
												let v1038 = ((v1015 + (bitcast<f32>(materials_[v1026].x) * ((v1021 * (v1021 * v1021)) * ((v1022 * v1023) + 1.4623327f)))) + (bitcast<f32>(materials_[v1037].x) * ((v1032 * (v1032 * v1032)) * ((v1033 * v1034) + 1.4623327f))));
												let v1039 = v38 + v972;
												let v1040 = point_[v1039];
												let v1041 = (bitcast<f32>(v1040.x) - v41);
												let v1042 = (bitcast<f32>(v1040.y) - v42);
												let v1043 = (bitcast<f32>(v1040.z) - v43);
												let v1044 = min(max((1f - (v66 * sqrt(max((v573 + (((v1041 * (v574 + v1041)) + (v1042 * (v575 + v1042))) + (v1043 * (v576 + v1043)))), 0f)))), 0f), 1f);
												let v1045 = (0.5f - v1044);
												let v1046 = ((v1045 * ((v1045 * ((v1045 * ((v1045 * ((v1045 * ((v1045 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v1047 = v44 + v972;
												let v1048 = motion_[v1047];
												let v1049 = v54 + ((v1048.w >> 24u) & 15u) * 6u;
												let v1050 = v38 + v971;
												let v1051 = point_[v1050];
												let v1052 = (bitcast<f32>(v1051.x) - v41);
												let v1053 = (bitcast<f32>(v1051.y) - v42);
												let v1054 = (bitcast<f32>(v1051.z) - v43);
												let v1055 = min(max((1f - (v66 * sqrt(max((v573 + (((v1052 * (v574 + v1052)) + (v1053 * (v575 + v1053))) + (v1054 * (v576 + v1054)))), 0f)))), 0f), 1f);
												let v1056 = (0.5f - v1055);
												let v1057 = ((v1056 * ((v1056 * ((v1056 * ((v1056 * ((v1056 * ((v1056 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v1058 = v44 + v971;
												let v1059 = motion_[v1058];
												let v1060 = v54 + ((v1059.w >> 24u) & 15u) * 6u;
												let v1061 = ((v1038 + (bitcast<f32>(materials_[v1049].x) * ((v1044 * (v1044 * v1044)) * ((v1045 * v1046) + 1.4623327f)))) + (bitcast<f32>(materials_[v1060].x) * ((v1055 * (v1055 * v1055)) * ((v1056 * v1057) + 1.4623327f))));
												if v979 {
													v955 = v1061;
													v956 = v977;
													break;
												}
												else {
													v947 = v980;
													v948 = v981;
													v949 = v982;
													v950 = v983;
													v951 = v977;
													v952 = (v962 + 1u);
													v953 = v984;
													v954 = v1061;
													continue;
												}
											}
											v945 = v955;
											v946 = v956;
										}
										v935 = (v946 - v938);
										v936 = v945;
									}
									let v1062 = max((1f - (sqrt(v573) / v65)), 0f);
									let v1063 = (0.5f - v1062);
									let v1064 = ((v1063 * ((v1063 * ((v1063 * ((v1063 * ((v1063 * ((v1063 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									v661 = (v570 + (v572 * (v936 + (((v1062 * (v1062 * v1062)) * ((v1063 * v1064) + 1.4623327f)) * (1f - f32(i32(v935)))))));
								}
								let v1065 = (v569 + 1u);
								if ((v1065 >> v382) != 0u) {
									v568 = v661;
									break;
								}
								else {
									v566 = v1065;
									v567 = v661;
									continue;
								}
							}
							v555 = v568;
						}
						let v1066 = (v204 + (v203 * v555));
						var v1067 = v1066;
						if ((v46.w & 268435456u) != 0u) {
							var v1068 = 0u;
							var v1069 = 0u;
							var v1070 = 0u;
							if v49 {
								let v1071 = v47 * 2u + v35;
								let v1072 = signature_[20u].x;
								let v1073 = v1072 + v35 * 2u;
								let v1074 = nearby_[v1071];
								v1068 = v1074.x;
								v1069 = v77;
								v1070 = v1073;
							}
							let v1075 = neighbor_count_[v68];
							var v1076 = v1066;
							if ((v1075 + 4294967295u) < 4294967294u) {
								let v1077 = (((signature_[16u].x + 5u) / 6u) << 2u);
								let v1078 = signature_[20u].x;
								let v1079 = (v1068 != 0u);
								let v1080 = v71 * 4u + v35;
								var v1081 = 0u;
								var v1082 = 0u;
								var v1083 = 0u;
								var v1084 = 0u;
								var v1085 = 0u;
								var v1086 = 0u;
								var v1087 = 0u;
								var v1088 = v1066;
								var v1089 = f32();
								loop {
									let v1090 = v1081;
									let v1091 = v1082;
									let v1092 = v1083;
									let v1093 = v1084;
									let v1094 = v1085;
									let v1095 = v1086;
									let v1096 = v1087;
									let v1097 = v1088;
									let v1098 = (v1096 / 6u);
									var v1099 = v1095;
									var v1100 = v1094;
									var v1101 = v1093;
									var v1102 = v1092;
									var v1103 = v1091;
									var v1104 = v1090;
									if ((v1098 * 4294967290u) == (0u - v1096)) {
										let v1105 = v72 + (v1098 * v77);
										let v1106 = neighbors_[v1105 * 4u];
										let v1107 = neighbors_[v1105 * 4u + 1u];
										let v1108 = neighbors_[v1105 * 4u + 2u];
										let v1109 = neighbors_[v1105 * 4u + 3u];
										var v1110 = 0u;
										if v78 {
											let v1111 = v1080 + ((v1098 + v1077) * v77);
											let v1112 = neighbors_[v1111];
											v1110 = v1112;
										}
										let v1113 = (v1106 & 2097151u);
										let v1114 = (rotate_in(v1107, v1106, 11u) & 2097151u);
										let v1115 = (v1107 >> 10u);
										let v1116 = (v1108 & 2097151u);
										let v1117 = (rotate_in(v1109, v1108, 11u) & 2097151u);
										let v1118 = (v1109 >> 10u);
										var v1119 = v1113;
										var v1120 = v1114;
										var v1121 = v1115;
										var v1122 = v1116;
										var v1123 = v1117;
										var v1124 = v1118;
										if (v1110 != 0u) {
											v1119 = (((v1110 << 21u) & 31457280u) | v1113);
											v1120 = (((v1110 << 17u) & 31457280u) | v1114);
											v1121 = (((v1110 << 13u) & 31457280u) | v1115);
											v1122 = (((v1110 << 9u) & 31457280u) | v1116);
											v1123 = (((v1110 << 5u) & 31457280u) | v1117);
											v1124 = (((v1110 << 1u) & 31457280u) | v1118);
										}
										v1099 = v1119;
										v1100 = v1120;
										v1101 = v1121;
										v1102 = v1122;
										v1103 = v1123;
										v1104 = v1124;
									}
									let v1125 = v38 + v1099;
									let v1126 = point_[v1125];
									let v1127 = (bitcast<f32>(v1126.x) - v41);
									let v1128 = (bitcast<f32>(v1126.y) - v42);
									let v1129 = (bitcast<f32>(v1126.z) - v43);
									var v1130 = 0u;
									var v1131 = 0u;
									var v1132 = 0u;
									if v49 {
										let v1133 = v47 * 2u + v1099;
										let v1134 = v1078 + v1099 * 2u;
										let v1135 = nearby_[v1133];
										v1130 = v1135.x;
										v1131 = v77;
										v1132 = v1134;
									}
									var v1136 = 1f;
									if v1079 {
										let v1137 = (v1130 != 0u);
										var v1138 = 0u;
										var v1139 = 1f;
										var v1140 = f32();
										loop {
											let v1141 = v1138;
											let v1142 = v1139;
											let v1143 = v1070 + (v1141 * v1069) * 2u;
											let v1144 = contacts_[v1143];
											let v1145 = bitcast<f32>(v1144.x);
											let v1146 = bitcast<f32>(v1144.y);
											let v1147 = bitcast<f32>(v1144.z);
											let v1148 = bitcast<f32>(v1144.w);
											let v1149 = contacts_[v1143 + 1u];
											var v1150 = v1142;
											if v1137 {
												var v1151 = 0u;
												var v1152 = v1142;
												var v1153 = f32();
												loop {
													let v1154 = v1151;
													let v1155 = v1152;
													let v1156 = v1132 + (v1154 * v1131) * 2u;
													let v1157 = contacts_[v1156];
													let v1158 = bitcast<f32>(v1157.x);
													let v1159 = bitcast<f32>(v1157.y);
													let v1160 = bitcast<f32>(v1157.z);
													let v1161 = bitcast<f32>(v1157.w);
													var v1162 = v1155;
													if ((!(((v1148 + v1161) + (((v1127 * (v1145 - v1158)) + (v1128 * (v1146 - v1159))) + (v1129 * (v1147 - v1160)))) >= 0f)) & (!(min(v1148, v1161) <= 0f))) {
														let v1163 = (((v1145 * v1158) + (v1146 * v1159)) + (v1147 * v1160));
														let v1164 = contacts_[v1156 + 1u];
														v1162 = select(v1155, v1163, ((((v1164.w ^ v1149.w) & 4095u) == 0u) & (v1163 < v1155)));
													}
													let v1165 = (v1154 + 1u);
													if (v1165 == v1130) {
														v1153 = v1162;
														break;
													}
													else {
														v1151 = v1165;
														v1152 = v1162;
														continue;
													}
												}
												v1150 = v1153;
											}
											let v1166 = (v1141 + 1u);
											if (v1166 == v1068) {
												v1140 = v1150;
												break;
											}
											else {
												v1138 = v1166;
												v1139 = v1150;
												continue;
											}
										}
										v1136 = v1140;
									}
									var v1167 = v1097;
									if (!(v1136 >= (-0.05f))) {
										let v1168 = min(max((((-0.05f) - v1136) * 1.6666667f), 0f), 1f);
										let v1169 = max((1f - (sqrt((((v1127 * v1127) + (v1128 * v1128)) + (v1129 * v1129))) / v65)), 0f);
										let v1170 = (0.5f - v1169);
										let v1171 = ((v1170 * ((v1170 * ((v1170 * ((v1170 * ((v1170 * ((v1170 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
										let v1172 = v44 + v1099;
										let v1173 = motion_[v1172];
										let v1174 = v54 + ((v1173.w >> 24u) & 15u) * 6u;
										let v1175 = (v1097 + (v203 * ((((v1169 * (v1169 * v1169)) * ((v1170 * v1171) + 1.4623327f)) * ((v1168 * v1168) * (-(3f - (v1168 * 2f))))) * bitcast<f32>(materials_[v1174].x))));
										v1167 = v1175;
									}
									let v1176 = (v1096 + 1u);
									if (v1176 == v1075) {
										v1089 = v1167;
										break;
									}
									else {
										v1081 = v35;
										v1082 = v1104;
										v1083 = v1103;
										v1084 = v1102;
										v1085 = v1101;
										v1086 = v1100;
										v1087 = v1176;
										v1088 = v1167;
										continue;
									}
								}
								v1076 = v1089;
							}
							v1067 = v1076;
						}
						v279 = v511;
						v280 = v1067;
					}
					let v1177 = signature_[22u].z;
					let v1178 = v1177 * 2u + v35;
					let v1179 = density_state_[v1178];
					let v1180 = bitcast<f32>(v1179.x);
					let v1181 = bitcast<f32>(v1179.y);
					let v1182 = select(select(select(0u, 2147483648u, (v280 < 0.93f)), 1073741824u, ((v46.w & 536870912u) == 0u)), 0u, v48);
					let v1183 = (v1182 | (v46.w & 1073741823u));
					if (v1183 != v46.w) {
						motion_[v45].w = v1183;
					}
					let v1184 = bitcast<f32>(signature_[18u].x);
					let v1185 = min((v1181 * v1184), 0.15f);
					let v1186 = ((v1182 & 1073741824u) == 0u);
					var v1187 = 0f;
					if (!v1186) {
						let v1188 = bitcast<f32>(signature_[1u].w);
						let v1189 = bitcast<f32>(signature_[2u].x);
						let v1190 = bitcast<f32>(signature_[2u].y);
						let v1191 = bitcast<f32>(signature_[17u].x);
						let v1192 = min(max((min((v1185 * (-1.5f)), 0.008f) - v1185), 0f), min((min(((v64 * 4e+02f) * sqrt((((v1188 * v1188) + (v1189 * v1189)) + (v1190 * v1190)))), 101f) / (v1191 * v1191)), 0.07f));
						v1187 = v1192;
					}
					let v1193 = (-v1187);
					let v1194 = max(v1185, v1193);
					var v1195 = f32();
					var v1196 = true;
					if (!(v1180 == 0f)) {
						let v1197 = max((v280 - v1180), v1193);
						let v1198 = (v1180 + (v1197 - select((v1184 * v1197), v1194, (v1184 > 2f))));
						v1195 = (v1198 - ((v1198 + (-1f)) * (bitcast<f32>(signature_[1u].x) * 3f)));
						v1196 = false;
					}
					var v1199 = v1195;
					if v1196 {
						v1199 = max((v280 * (1f - (v280 * v1194))), 1f);
					}
					let v1200 = min(max(v1199, max((v280 * 0.86956525f), 0.8f)), max(v280, 1f));
					let v1201 = select(v1200, max(v1200, min((v280 - (v1200 * ((max(v1194, 0f) + 0.01f) * v1200))), 1.3f)), v279);
					let v1202 = (max((v280 - v1201), v1193) / (v1201 * v1201));
					let v1203 = (v1194 + ((v1202 - v1194) * select(0.033333335f, 0.06666667f, (v1202 < min(v1194, 0f)))));
					let v1204 = select((v1203 - min(max((v1203 + 0.002f), 0f), (max((1f - v280), 0f) * 0.1f))), v1203, v1186);
					let v1205 = neighbor_count_[v68];
					let v1206 = signature_[23u].x;
					let v1207 = v1206 * 4u + v35;
					compression_[v1207] = bitcast<u32>(max((v280 + (-1f)), 0f));
					density_state_[v1178] = vec2u(bitcast<u32>(select(v1201, 0f, (v1205 == 4294967295u))), bitcast<u32>(v1204));
					v63 = (v205 * max((v1202 + ((v1202 - v1204) * 0.25f)), v1193));
				}
				v53 = v63;
			}
			let v1208 = signature_[23u].z;
			let v1209 = v1208 + v35;
			pressure_point_[v1209] = vec4u(bitcast<u32>(v41), bitcast<u32>(v42), bitcast<u32>(v43), bitcast<u32>(v53));
		}
	}
}
