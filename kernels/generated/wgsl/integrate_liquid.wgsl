@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = (1f / (v71 * v71));
				let v73 = signature_[22u].x;
				let v74 = (signature_[22u].y == 0u);
				let v75 = select(0f, v72, v74);
				let v76 = (v48 * v48);
				let v77 = (signature_[2u].z == 0u);
				let v78 = (v76 * (v76 * (v75 * select(4.4444447f, 3.2258065f, v77))));
				let v79 = bitcast<f32>(materials_[v66 + 1u].y);
				let v80 = select(0.07846711f, 0.05230768f, v77);
				let v81 = ((v76 * v80) * max(((v47 * (v50 * 0.02f)) - (v79 * (v72 * 1e+01f))), 0f));
				let v82 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v83 = signature_[16u].x;
				let v84 = v83 + v34;
				let v85 = neighbors_[v84 * 4u];
				let v86 = neighbors_[v84 * 4u + 1u];
				let v87 = neighbors_[v84 * 4u + 2u];
				let v88 = neighbors_[v84 * 4u + 3u];
				let v89 = signature_[17u].z;
				let v90 = (v89 > 2097152u);
				var v91 = 0u;
				if v90 {
					let v92 = v83 + u32(i32(((v89 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v93 = v92 * 4u + v34;
					let v94 = neighbors_[v93];
					v91 = v94;
				}
				var v95 = 0f;
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				if (v82 != 0u) {
					let v104 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v105 = (v47 * (v47 * 1e-06f));
					let v106 = (v79 * v78);
					let v107 = (((v82 + 4294967295u) / 6u) + 1u);
					let v108 = v83 * 4u + v34;
					var v109 = v88;
					var v110 = v87;
					var v111 = v86;
					var v112 = v85;
					var v113 = 0u;
					var v114 = 1u;
					var v115 = v91;
					var v116 = 0f;
					var v117 = 0f;
					var v118 = 0f;
					var v119 = 0f;
					var v120 = 0f;
					var v121 = 0f;
					var v122 = 0f;
					var v123 = 0f;
					var v124 = 0f;
					var v125 = f32();
					var v126 = f32();
					var v127 = f32();
					var v128 = f32();
					var v129 = f32();
					var v130 = f32();
					var v131 = f32();
					var v132 = f32();
					var v133 = f32();
					loop {
						let v134 = v109;
						let v135 = v110;
						let v136 = v111;
						let v137 = v112;
						let v138 = v113;
						let v139 = v114;
						let v140 = v115;
						let v141 = v116;
						let v142 = v117;
						let v143 = v118;
						let v144 = v119;
						let v145 = v120;
						let v146 = v121;
						let v147 = v122;
						let v148 = v123;
						let v149 = v124;
						let v150 = (v137 & 2097151u);
						let v151 = (rotate_in(v136, v137, 11u) & 2097151u);
						let v152 = (v136 >> 10u);
						let v153 = (v135 & 2097151u);
						let v154 = (rotate_in(v134, v135, 11u) & 2097151u);
						let v155 = (v134 >> 10u);
						var v156 = v155;
						var v157 = v154;
						var v158 = v153;
						var v159 = v152;
						var v160 = v151;
						var v161 = v150;
						if (v140 != 0u) {
							v156 = (((v140 << 1u) & 31457280u) | v155);
							v157 = (((v140 << 5u) & 31457280u) | v154);
							v158 = (((v140 << 9u) & 31457280u) | v153);
							v159 = (((v140 << 13u) & 31457280u) | v152);
							v160 = (((v140 << 17u) & 31457280u) | v151);
							v161 = (((v140 << 21u) & 31457280u) | v150);
						}
						let v162 = (v138 + 6u);
						var v163 = v134;
						var v164 = v135;
						var v165 = v136;
						var v166 = v137;
						var v167 = v140;
						if (v162 < v82) {
							let v168 = v84 + (v139 * v89);
							let v169 = neighbors_[v168 * 4u];
							let v170 = neighbors_[v168 * 4u + 1u];
							let v171 = neighbors_[v168 * 4u + 2u];
							let v172 = neighbors_[v168 * 4u + 3u];
							var v173 = 0u;
							if v90 {
								let v174 = v108 + ((v139 + v104) * v89);
								let v175 = neighbors_[v174];
								v173 = v175;
							}
							v163 = v172;
							v164 = v171;
							v165 = v170;
							v166 = v169;
							v167 = v173;
						}
						let v176 = v51 + v161;
						let v177 = pressure_point_[v176];
						let v178 = bitcast<f32>(v177.w);
						let v179 = (bitcast<f32>(v177.x) - v54);
						let v180 = (bitcast<f32>(v177.y) - v55);
						let v181 = (bitcast<f32>(v177.z) - v56);
						let v182 = ((v179 * v179) + ((v180 * v180) + (v105 + (v181 * v181))));
						let v183 = min(max((1f - (v49 * sqrt(v182))), 0f), 1f);
						let v184 = (0.5f - v183);
						let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v186 = ((v183 * v183) * v185);
						let v187 = (v178 * v186);
						let v188 = v59 + v161;
						let v189 = motion_[v188];
						let v190 = min(max((1f - ((v76 * v182) * 0.20661156f)), 0f), 1f);
						let v191 = (v190 * v190);
						let v192 = ((((v179 * (bitcast<f32>(v189.x) - v62)) + (v180 * (bitcast<f32>(v189.y) - v63))) + (v181 * (bitcast<f32>(v189.z) - v64))) * ((v106 * (v191 * v191)) + ((1f / v182) * ((v81 * (min(max((min(v178, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v186))));
						let v193 = v51 + v160;
						let v194 = pressure_point_[v193];
						let v195 = bitcast<f32>(v194.w);
						let v196 = (bitcast<f32>(v194.x) - v54);
						let v197 = (bitcast<f32>(v194.y) - v55);
						let v198 = (bitcast<f32>(v194.z) - v56);
						let v199 = ((v196 * v196) + ((v197 * v197) + (v105 + (v198 * v198))));
						let v200 = min(max((1f - (v49 * sqrt(v199))), 0f), 1f);
						let v201 = (0.5f - v200);
						let v202 = ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v203 = ((v200 * v200) * v202);
						let v204 = (v195 * v203);
						let v205 = v59 + v160;
						let v206 = motion_[v205];
						let v207 = min(max((1f - ((v76 * v199) * 0.20661156f)), 0f), 1f);
						let v208 = (v207 * v207);
						let v209 = ((((v196 * (bitcast<f32>(v206.x) - v62)) + (v197 * (bitcast<f32>(v206.y) - v63))) + (v198 * (bitcast<f32>(v206.z) - v64))) * ((v106 * (v208 * v208)) + ((1f / v199) * ((v81 * (min(max((min(v195, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v203))));
						let v210 = v51 + v159;
						let v211 = pressure_point_[v210];
						let v212 = bitcast<f32>(v211.w);
						let v213 = (bitcast<f32>(v211.x) - v54);
						let v214 = (bitcast<f32>(v211.y) - v55);
						let v215 = (bitcast<f32>(v211.z) - v56);
						let v216 = ((v213 * v213) + ((v214 * v214) + (v105 + (v215 * v215))));
						let v217 = min(max((1f - (v49 * sqrt(v216))), 0f), 1f);
						let v218 = (0.5f - v217);
						let v219 = ((v218 * ((v218 * ((v218 * ((v218 * ((v218 * ((v218 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v220 = ((v217 * v217) * v219);
						let v221 = (v212 * v220);
						let v222 = v59 + v159;
						let v223 = motion_[v222];
						let v224 = min(max((1f - ((v76 * v216) * 0.20661156f)), 0f), 1f);
						let v225 = (v224 * v224);
						let v226 = ((((v213 * (bitcast<f32>(v223.x) - v62)) + (v214 * (bitcast<f32>(v223.y) - v63))) + (v215 * (bitcast<f32>(v223.z) - v64))) * ((v106 * (v225 * v225)) + ((1f / v216) * ((v81 * (min(max((min(v212, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v220))));
						let v227 = v51 + v158;
						let v228 = pressure_point_[v227];
						let v229 = bitcast<f32>(v228.w);
						let v230 = (bitcast<f32>(v228.x) - v54);
						let v231 = (bitcast<f32>(v228.y) - v55);
						let v232 = (bitcast<f32>(v228.z) - v56);
						let v233 = ((v230 * v230) + ((v231 * v231) + (v105 + (v232 * v232))));
						let v234 = min(max((1f - (v49 * sqrt(v233))), 0f), 1f);
						let v235 = (0.5f - v234);
						let v236 = ((v235 * ((v235 * ((v235 * ((v235 * ((v235 * ((v235 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v237 = ((v234 * v234) * v236);
						let v238 = (v229 * v237);
						let v239 = v59 + v158;
						let v240 = motion_[v239];
						let v241 = min(max((1f - ((v76 * v233) * 0.20661156f)), 0f), 1f);
						let v242 = (v241 * v241);
						let v243 = ((((v230 * (bitcast<f32>(v240.x) - v62)) + (v231 * (bitcast<f32>(v240.y) - v63))) + (v232 * (bitcast<f32>(v240.z) - v64))) * ((v106 * (v242 * v242)) + ((1f / v233) * ((v81 * (min(max((min(v229, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v237))));
						let v244 = v51 + v157;
						let v245 = pressure_point_[v244];
						let v246 = bitcast<f32>(v245.w);
						let v247 = (bitcast<f32>(v245.x) - v54);
						let v248 = (bitcast<f32>(v245.y) - v55);
						let v249 = (bitcast<f32>(v245.z) - v56);
						let v250 = ((v247 * v247) + ((v248 * v248) + (v105 + (v249 * v249))));
						let v251 = min(max((1f - (v49 * sqrt(v250))), 0f), 1f);
						let v252 = (0.5f - v251);
						let v253 = ((v252 * ((v252 * ((v252 * ((v252 * ((v252 * ((v252 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v254 = ((v251 * v251) * v253);
						let v255 = (v246 * v254);
						let v256 = v59 + v157;
						let v257 = motion_[v256];
						let v258 = min(max((1f - ((v76 * v250) * 0.20661156f)), 0f), 1f);
						let v259 = (v258 * v258);
						let v260 = ((((v247 * (bitcast<f32>(v257.x) - v62)) + (v248 * (bitcast<f32>(v257.y) - v63))) + (v249 * (bitcast<f32>(v257.z) - v64))) * ((v106 * (v259 * v259)) + ((1f / v250) * ((v81 * (min(max((min(v246, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v254))));
						let v261 = v51 + v156;
						let v262 = pressure_point_[v261];
						let v263 = bitcast<f32>(v262.w);
						let v264 = (bitcast<f32>(v262.x) - v54);
						let v265 = (bitcast<f32>(v262.y) - v55);
						let v266 = (bitcast<f32>(v262.z) - v56);
						let v267 = ((v264 * v264) + ((v265 * v265) + (v105 + (v266 * v266))));
						let v268 = min(max((1f - (v49 * sqrt(v267))), 0f), 1f);
						let v269 = (0.5f - v268);
						let v270 = ((v269 * ((v269 * ((v269 * ((v269 * ((v269 * ((v269 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v271 = ((v268 * v268) * v270);
						let v272 = ((((((v141 + (v179 * v186)) + (v196 * v203)) + (v213 * v220)) + (v230 * v237)) + (v247 * v254)) + (v264 * v271));
						let v273 = ((((((v142 + (v180 * v186)) + (v197 * v203)) + (v214 * v220)) + (v231 * v237)) + (v248 * v254)) + (v265 * v271));
						let v274 = ((((((v143 + (v181 * v186)) + (v198 * v203)) + (v215 * v220)) + (v232 * v237)) + (v249 * v254)) + (v266 * v271));
						let v275 = (v263 * v271);
						let v276 = ((((((v144 + (v179 * v187)) + (v196 * v204)) + (v213 * v221)) + (v230 * v238)) + (v247 * v255)) + (v264 * v275));
						let v277 = ((((((v145 + (v180 * v187)) + (v197 * v204)) + (v214 * v221)) + (v231 * v238)) + (v248 * v255)) + (v265 * v275));
						let v278 = ((((((v146 + (v181 * v187)) + (v198 * v204)) + (v215 * v221)) + (v232 * v238)) + (v249 * v255)) + (v266 * v275));
						let v279 = v59 + v156;
						let v280 = motion_[v279];
						let v281 = min(max((1f - ((v76 * v267) * 0.20661156f)), 0f), 1f);
						let v282 = (v281 * v281);
						let v283 = ((((v264 * (bitcast<f32>(v280.x) - v62)) + (v265 * (bitcast<f32>(v280.y) - v63))) + (v266 * (bitcast<f32>(v280.z) - v64))) * ((v106 * (v282 * v282)) + ((1f / v267) * ((v81 * (min(max((min(v263, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v271))));
						let v284 = ((((((v147 + (v179 * v192)) + (v196 * v209)) + (v213 * v226)) + (v230 * v243)) + (v247 * v260)) + (v264 * v283));
						let v285 = ((((((v148 + (v180 * v192)) + (v197 * v209)) + (v214 * v226)) + (v231 * v243)) + (v248 * v260)) + (v265 * v283));
						let v286 = ((((((v149 + (v181 * v192)) + (v198 * v209)) + (v215 * v226)) + (v232 * v243)) + (v249 * v260)) + (v266 * v283));
						if (v139 == v107) {
							v125 = v272;
							v126 = v273;
							v127 = v274;
							v128 = v276;
							v129 = v277;
							v130 = v278;
							v131 = v284;
							v132 = v285;
							v133 = v286;
							break;
						}
						else {
							v109 = v163;
							v110 = v164;
							v111 = v165;
							v112 = v166;
							v113 = v162;
							v114 = (v139 + 1u);
							v115 = v167;
							v116 = v272;
							v117 = v273;
							v118 = v274;
							v119 = v276;
							v120 = v277;
							v121 = v278;
							v122 = v284;
							v123 = v285;
							v124 = v286;
							continue;
						}
					}
					v95 = v125;
					v96 = v126;
					v97 = v127;
					v98 = v128;
					v99 = v129;
					v100 = v130;
					v101 = v131;
					v102 = v132;
					v103 = v133;
				}
				let v287 = (v48 * v80);
				let v288 = (v287 * v95);
				let v289 = (v287 * v96);
				let v290 = (v287 * v97);
				let v291 = ((v287 * v98) + (v58 * v288));
				let v292 = ((v287 * v99) + (v58 * v289));
				let v293 = ((v287 * v100) + (v58 * v290));
				let v294 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v295 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v296 = bitcast<f32>(signature_[1u].w);
					let v297 = bitcast<f32>(signature_[2u].x);
					let v298 = bitcast<f32>(signature_[2u].y);
					let v299 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v296 * v296) + (v297 * v297)) + (v298 * v298)))), 101f) / (v50 * v50)), 0.07f));
					v295 = v299;
				}
				let v300 = (v46 * 3.2f);
				let v301 = (signature_[8u].z != 0u);
				var v302 = 0u;
				if v301 {
					let v303 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v304 = bitcast<f32>(signature_[6u].z);
					let v305 = bitcast<f32>(signature_[6u].w);
					let v306 = bitcast<f32>(signature_[7u].x);
					let v307 = (((v304 * v304) + (v305 * v305)) + (v306 * v306));
					var v308 = f32();
					var v309 = f32();
					var v310 = f32();
					var v311 = f32();
					var v312 = f32();
					var v313 = f32();
					var v314 = f32();
					var v315 = f32();
					var v316 = f32();
					var v317 = true;
					if (!((abs(v303) * v307) < 1e-20f)) {
						let v318 = sqrt(v307);
						let v319 = (v318 * (-v303));
						let v320 = (1f / v318);
						let v321 = (v304 * v320);
						let v322 = (v305 * v320);
						let v323 = (v306 * v320);
						let v324 = (abs(v319) < 0.03f);
						var v325 = f32();
						var v326 = true;
						if (!v324) {
							v325 = sin(v319);
							v326 = false;
						}
						var v327 = v325;
						if v326 {
							v327 = (v319 * (1f - ((v319 * v319) / 6f)));
						}
						let v328 = select((1f - cos(v319)), (v319 * (v327 * 0.5f)), v324);
						let v329 = bitcast<f32>(signature_[2u].w);
						let v330 = bitcast<f32>(signature_[3u].x);
						let v331 = bitcast<f32>(signature_[3u].y);
						let v332 = ((v322 * v331) - (v323 * v330));
						let v333 = ((v323 * v329) - (v321 * v331));
						let v334 = ((v321 * v330) - (v322 * v329));
						let v335 = bitcast<f32>(signature_[3u].z);
						let v336 = bitcast<f32>(signature_[3u].w);
						let v337 = bitcast<f32>(signature_[4u].x);
						let v338 = ((v322 * v337) - (v323 * v336));
						let v339 = ((v323 * v335) - (v321 * v337));
						let v340 = ((v321 * v336) - (v322 * v335));
						let v341 = bitcast<f32>(signature_[4u].y);
						let v342 = bitcast<f32>(signature_[4u].z);
						let v343 = bitcast<f32>(signature_[4u].w);
						let v344 = ((v322 * v343) - (v323 * v342));
						let v345 = ((v323 * v341) - (v321 * v343));
						let v346 = ((v321 * v342) - (v322 * v341));
						v308 = ((v343 + (v327 * v346)) + (v328 * ((v321 * v345) - (v322 * v344))));
						v309 = ((v342 + (v327 * v345)) + (v328 * ((v323 * v344) - (v321 * v346))));
						v310 = ((v341 + (v327 * v344)) + (v328 * ((v322 * v346) - (v323 * v345))));
						v311 = ((v337 + (v327 * v340)) + (v328 * ((v321 * v339) - (v322 * v338))));
						v312 = ((v336 + (v327 * v339)) + (v328 * ((v323 * v338) - (v321 * v340))));
						v313 = ((v335 + (v327 * v338)) + (v328 * ((v322 * v340) - (v323 * v339))));
						v314 = ((v329 + (v327 * v332)) + (v328 * ((v322 * v334) - (v323 * v333))));
						v315 = ((v330 + (v327 * v333)) + (v328 * ((v323 * v332) - (v321 * v334))));
						v316 = ((v331 + (v327 * v334)) + (v328 * ((v321 * v333) - (v322 * v332))));
						v317 = false;
					}
					var v347 = v316;
					var v348 = v315;
					var v349 = v314;
					var v350 = v313;
					var v351 = v312;
					var v352 = v311;
					var v353 = v310;
					var v354 = v309;
					var v355 = v308;
					if v317 {
						v347 = bitcast<f32>(signature_[3u].y);
						v348 = bitcast<f32>(signature_[3u].x);
						v349 = bitcast<f32>(signature_[2u].w);
						v350 = bitcast<f32>(signature_[3u].z);
						v351 = bitcast<f32>(signature_[3u].w);
						v352 = bitcast<f32>(signature_[4u].x);
						v353 = bitcast<f32>(signature_[4u].y);
						v354 = bitcast<f32>(signature_[4u].z);
						v355 = bitcast<f32>(signature_[4u].w);
					}
					let v356 = (v54 - (bitcast<f32>(signature_[5u].x) - (v303 * bitcast<f32>(signature_[5u].w))));
					let v357 = (v55 - (bitcast<f32>(signature_[5u].y) - (v303 * bitcast<f32>(signature_[6u].x))));
					let v358 = (v56 - (bitcast<f32>(signature_[5u].z) - (v303 * bitcast<f32>(signature_[6u].y))));
					let v359 = (((v349 * v356) + (v348 * v357)) + (v347 * v358));
					let v360 = (((v350 * v356) + (v351 * v357)) + (v352 * v358));
					let v361 = (((v353 * v356) + (v354 * v357)) + (v355 * v358));
					let v362 = (bitcast<f32>(signature_[7u].y) - v300);
					let v363 = (bitcast<f32>(signature_[7u].z) - v300);
					let v364 = (bitcast<f32>(signature_[7u].w) - v300);
					var v365 = 0u;
					if (max(max((abs(v359) - v362), (abs(v360) - v363)), (abs(v361) - v364)) > 0f) {
						let v366 = ((((select(0u, 2u, (v360 > v363)) | u32((v360 < (-v363)))) << 2u) | (select(0u, 2u, (v359 > v362)) | u32((v359 < (-v362))))) | ((select(0u, 2u, (v361 > v364)) | u32((v361 < (-v364)))) << 4u));
						v365 = v366;
					}
					v302 = v365;
				}
				let v367 = signature_[23u].z;
				let v368 = (signature_[23u].w != 0u);
				var v369 = 0u;
				var v370 = 0u;
				var v371 = 0u;
				if v368 {
					let v372 = signature_[21u].x;
					let v373 = v372 + v34 * 2u;
					let v374 = v367 * 2u + v34;
					let v375 = nearby_[v374];
					v369 = (vec2u(v375.x, v375.y).x & 15u);
					v370 = v89;
					v371 = v373;
				}
				let v376 = bitcast<f32>(signature_[1u].w);
				let v377 = bitcast<f32>(signature_[2u].x);
				let v378 = bitcast<f32>(signature_[2u].y);
				let v379 = bitcast<f32>(signature_[1u].x);
				let v380 = (v379 * bitcast<f32>(signature_[18u].w));
				let v381 = ((v376 * v379) + (v101 * v380));
				let v382 = ((v377 * v379) + (v102 * v380));
				let v383 = ((v378 * v379) + (v103 * v380));
				var v384 = f32();
				var v385 = f32();
				var v386 = f32();
				var v387 = true;
				if ((v369 | v302) != 0u) {
					var v388 = 0u;
					if (v302 != 0u) {
						let v389 = (v379 + bitcast<f32>(signature_[1u].y));
						let v390 = bitcast<f32>(signature_[6u].z);
						let v391 = bitcast<f32>(signature_[6u].w);
						let v392 = bitcast<f32>(signature_[7u].x);
						let v393 = (((v390 * v390) + (v391 * v391)) + (v392 * v392));
						var v394 = f32();
						var v395 = f32();
						var v396 = f32();
						var v397 = f32();
						var v398 = f32();
						var v399 = f32();
						var v400 = f32();
						var v401 = f32();
						var v402 = f32();
						var v403 = true;
						if (!((abs(v389) * v393) < 1e-20f)) {
							let v404 = sqrt(v393);
							let v405 = (v404 * (-v389));
							let v406 = (1f / v404);
							let v407 = (v390 * v406);
							let v408 = (v391 * v406);
							let v409 = (v392 * v406);
							let v410 = (abs(v405) < 0.03f);
							var v411 = f32();
							var v412 = true;
							if (!v410) {
								v411 = sin(v405);
								v412 = false;
							}
							var v413 = v411;
							if v412 {
								v413 = (v405 * (1f - ((v405 * v405) / 6f)));
							}
							let v414 = select((1f - cos(v405)), (v405 * (v413 * 0.5f)), v410);
							let v415 = bitcast<f32>(signature_[2u].w);
							let v416 = bitcast<f32>(signature_[3u].x);
							let v417 = bitcast<f32>(signature_[3u].y);
							let v418 = ((v408 * v417) - (v409 * v416));
							let v419 = ((v409 * v415) - (v407 * v417));
							let v420 = ((v407 * v416) - (v408 * v415));
							let v421 = bitcast<f32>(signature_[3u].z);
							let v422 = bitcast<f32>(signature_[3u].w);
							let v423 = bitcast<f32>(signature_[4u].x);
							let v424 = ((v408 * v423) - (v409 * v422));
							let v425 = ((v409 * v421) - (v407 * v423));
							let v426 = ((v407 * v422) - (v408 * v421));
							let v427 = bitcast<f32>(signature_[4u].y);
							let v428 = bitcast<f32>(signature_[4u].z);
							let v429 = bitcast<f32>(signature_[4u].w);
							let v430 = ((v408 * v429) - (v409 * v428));
							let v431 = ((v409 * v427) - (v407 * v429));
							let v432 = ((v407 * v428) - (v408 * v427));
							v394 = ((v429 + (v413 * v432)) + (v414 * ((v407 * v431) - (v408 * v430))));
							v395 = ((v428 + (v413 * v431)) + (v414 * ((v409 * v430) - (v407 * v432))));
							v396 = ((v427 + (v413 * v430)) + (v414 * ((v408 * v432) - (v409 * v431))));
							v397 = ((v423 + (v413 * v426)) + (v414 * ((v407 * v425) - (v408 * v424))));
							v398 = ((v422 + (v413 * v425)) + (v414 * ((v409 * v424) - (v407 * v426))));
							v399 = ((v421 + (v413 * v424)) + (v414 * ((v408 * v426) - (v409 * v425))));
							v400 = ((v415 + (v413 * v418)) + (v414 * ((v408 * v420) - (v409 * v419))));
							v401 = ((v416 + (v413 * v419)) + (v414 * ((v409 * v418) - (v407 * v420))));
							v402 = ((v417 + (v413 * v420)) + (v414 * ((v407 * v419) - (v408 * v418))));
							v403 = false;
						}
						var v433 = v402;
						var v434 = v401;
						var v435 = v400;
						var v436 = v399;
						var v437 = v398;
						var v438 = v397;
						var v439 = v396;
						var v440 = v395;
						var v441 = v394;
						if v403 {
							v433 = bitcast<f32>(signature_[3u].y);
							v434 = bitcast<f32>(signature_[3u].x);
							v435 = bitcast<f32>(signature_[2u].w);
							v436 = bitcast<f32>(signature_[3u].z);
							v437 = bitcast<f32>(signature_[3u].w);
							v438 = bitcast<f32>(signature_[4u].x);
							v439 = bitcast<f32>(signature_[4u].y);
							v440 = bitcast<f32>(signature_[4u].z);
							v441 = bitcast<f32>(signature_[4u].w);
						}
						let v442 = (v54 - (bitcast<f32>(signature_[5u].x) - (v389 * bitcast<f32>(signature_[5u].w))));
						let v443 = (v55 - (bitcast<f32>(signature_[5u].y) - (v389 * bitcast<f32>(signature_[6u].x))));
						let v444 = (v56 - (bitcast<f32>(signature_[5u].z) - (v389 * bitcast<f32>(signature_[6u].y))));
						let v445 = (((v435 * v442) + (v434 * v443)) + (v433 * v444));
						let v446 = (((v436 * v442) + (v437 * v443)) + (v438 * v444));
						let v447 = (((v439 * v442) + (v440 * v443)) + (v441 * v444));
						let v448 = bitcast<f32>(signature_[7u].y);
						let v449 = bitcast<f32>(signature_[7u].z);
						let v450 = bitcast<f32>(signature_[7u].w);
						var v451 = v302;
						var v452 = 0u;
						var v453 = u32();
						loop {
							let v454 = v451;
							let v455 = v452;
							let v456 = countTrailingZeros(v454);
							let v457 = select(0f, 1f, (v456 < 2u));
							let v458 = select(0f, 1f, ((v456 & 30u) == 2u));
							let v459 = select(0f, 1f, (v456 > 3u));
							let v460 = ((v456 & 1u) == 0u);
							let v461 = select((-v459), v459, v460);
							let v462 = select((-v458), v458, v460);
							let v463 = select((-v457), v457, v460);
							let v464 = (((v450 * v459) + ((v448 * v457) + (v449 * v458))) + ((v447 * v461) + ((v445 * v463) + (v446 * v462))));
							let v465 = ((v439 * v461) + ((v435 * v463) + (v436 * v462)));
							let v466 = ((v440 * v461) + ((v434 * v463) + (v437 * v462)));
							let v467 = ((v441 * v461) + ((v433 * v463) + (v438 * v462)));
							var v468 = 0u;
							if (v455 != 0u) {
								var v469 = v455;
								var v470 = u32();
								loop {
									let v471 = v469;
									let v472 = (v471 + 4294967295u);
									let v473 = v472 * 2u;
									let v474 = stack[v473 * 4u + 106u];
									var v475 = v471;
									var v476 = true;
									if (bitcast<f32>(v474) > v464) {
										if (v471 < 5u) {
											let v477 = v471 * 2u;
											let v478 = stack[v473 * 4u + 103u];
											let v479 = stack[v473 * 4u + 104u];
											let v480 = stack[v473 * 4u + 105u];
											let v481 = stack[v473 * 4u + 106u];
											let v482 = stack[v473 * 4u + 107u];
											let v483 = stack[v473 * 4u + 108u];
											let v484 = stack[v473 * 4u + 109u];
											let v485 = stack[v473 * 4u + 110u];
											stack[v477 * 4u + 103u] = v478;
											stack[v477 * 4u + 104u] = v479;
											stack[v477 * 4u + 105u] = v480;
											stack[v477 * 4u + 106u] = v481;
											stack[v477 * 4u + 107u] = v482;
											stack[v477 * 4u + 108u] = v483;
											stack[v477 * 4u + 109u] = v484;
											stack[v477 * 4u + 110u] = v485;
										}
										v475 = 0u;
										v476 = (v472 == 0u);
									}
									if v476 {
										v470 = v475;
										break;
									}
									else {
										v469 = v472;
										continue;
									}
								}
								v468 = v470;
							}
							if (v468 < 5u) {
								let v486 = v468 * 2u;
								stack[v486 * 4u + 103u] = bitcast<u32>(v465);
								stack[v486 * 4u + 104u] = bitcast<u32>(v466);
								stack[v486 * 4u + 105u] = bitcast<u32>(v467);
								stack[v486 * 4u + 106u] = bitcast<u32>(v464);
								stack[v486 * 4u + 107u] = 1065353216u;
								stack[v486 * 4u + 108u] = 4294967295u;
								stack[v486 * 4u + 109u] = 0u;
								stack[v486 * 4u + 110u] = 2137108966u;
							}
							let v487 = (min(v455, 4u) + 1u);
							let v488 = ((v454 + 4294967295u) & v454);
							if (v488 == 0u) {
								v453 = v487;
								break;
							}
							else {
								v451 = v488;
								v452 = v487;
								continue;
							}
						}
						v388 = v453;
					}
					let v489 = (v369 != 0u);
					var v490 = v388;
					if v489 {
						let v491 = (v369 != 1u);
						let v492 = signature_[13u].x;
						var v493 = 0u;
						var v494 = v388;
						var v495 = u32();
						loop {
							let v496 = v493;
							let v497 = v494;
							let v498 = v371 + (v496 * v370) * 2u;
							let v499 = contacts_[v498];
							let v500 = bitcast<f32>(v499.x);
							let v501 = bitcast<f32>(v499.y);
							let v502 = bitcast<f32>(v499.z);
							let v503 = bitcast<f32>(v499.w);
							let v504 = contacts_[v498 + 1u];
							let v505 = bitcast<f32>(v504.x);
							let v506 = bitcast<f32>(v504.y);
							let v507 = bitcast<f32>(v504.z);
							let v508 = (v504.w & 4095u);
							var v509 = 0f;
							if v491 {
								let v510 = v492 + v508 * 27u;
								let v511 = colliders_[v510 + 26u];
								v509 = ((bitcast<f32>(v511.y) + bitcast<f32>(v511.z)) + bitcast<f32>(v511.w));
							}
							let v512 = (v504.w >> 12u);
							let v513 = (((v505 * v505) + (v506 * v506)) + (v507 * v507));
							let v514 = (v513 > 0f);
							let v515 = (((v500 * v505) + (v501 * v506)) + (v502 * v507));
							let v516 = ((v515 < 0f) & ((v515 * v515) > (v513 * 0.85f)));
							let v517 = select(3e+38f, v509, (v509 > 0f));
							var v518 = 0u;
							if (v497 != 0u) {
								var v519 = v497;
								var v520 = u32();
								loop {
									let v521 = v519;
									let v522 = (v521 + 4294967295u);
									let v523 = v522 * 2u;
									let v524 = stack[v523 * 4u + 106u];
									var v525 = v521;
									var v526 = true;
									if (bitcast<f32>(v524) > v503) {
										if (v521 < 5u) {
											let v527 = v521 * 2u;
											let v528 = stack[v523 * 4u + 103u];
											let v529 = stack[v523 * 4u + 104u];
											let v530 = stack[v523 * 4u + 105u];
											let v531 = stack[v523 * 4u + 106u];
											let v532 = stack[v523 * 4u + 107u];
											let v533 = stack[v523 * 4u + 108u];
											let v534 = stack[v523 * 4u + 109u];
											let v535 = stack[v523 * 4u + 110u];
											stack[v527 * 4u + 103u] = v528;
											stack[v527 * 4u + 104u] = v529;
											stack[v527 * 4u + 105u] = v530;
											stack[v527 * 4u + 106u] = v531;
											stack[v527 * 4u + 107u] = v532;
											stack[v527 * 4u + 108u] = v533;
											stack[v527 * 4u + 109u] = v534;
											stack[v527 * 4u + 110u] = v535;
										}
										v525 = 0u;
										v526 = (v522 == 0u);
									}
									if v526 {
										v520 = v525;
										break;
									}
									else {
										v519 = v522;
										continue;
									}
								}
								v518 = v520;
							}
							if (v518 < 5u) {
								let v536 = v518 * 2u;
								stack[v536 * 4u + 103u] = bitcast<u32>(v500);
								stack[v536 * 4u + 104u] = bitcast<u32>(v501);
								stack[v536 * 4u + 105u] = bitcast<u32>(v502);
								stack[v536 * 4u + 106u] = bitcast<u32>(v503);
								stack[v536 * 4u + 107u] = 1065353216u;
								stack[v536 * 4u + 108u] = v508;
								stack[v536 * 4u + 109u] = ((select(0u, 1048576u, v514) | v512) | select(0u, 2097152u, v516));
								stack[v536 * 4u + 110u] = bitcast<u32>(v517);
							}
							let v537 = (min(v497, 4u) + 1u);
							let v538 = (v496 + 1u);
							if (v538 == v369) {
								v495 = v537;
								break;
							}
							else {
								v493 = v538;
								v494 = v537;
								continue;
							}
						}
						v490 = v495;
					}
					stack[102u] = v490;
					let v539 = (v490 > 1u);
					if ((v369 != 0u) & v539) {
						var v540 = 0u;
						loop {
							let v541 = v540;
							let v542 = v541 * 2u;
							let v543 = stack[v542 * 4u + 106u];
							stack[v541 * 4u] = bitcast<u32>(bitcast<f32>(v543));
							let v544 = stack[v542 * 4u + 103u];
							let v545 = stack[v542 * 4u + 104u];
							let v546 = stack[v542 * 4u + 105u];
							stack[v541 * 4u + 1u] = v544;
							stack[v541 * 4u + 2u] = v545;
							stack[v541 * 4u + 3u] = v546;
							let v547 = (v541 + 1u);
							if (v547 == v490) {
								break;
							}
							else {
								v540 = v547;
								continue;
							}
						}
						let v548 = stack[0u];
						let v549 = bitcast<f32>(v548);
						var v550 = 0u;
						loop {
							let v551 = v550;
							let v552 = stack[v551 * 4u];
							let v553 = stack[v551 * 4u + 1u];
							let v554 = bitcast<f32>(v553);
							let v555 = stack[v551 * 4u + 2u];
							let v556 = bitcast<f32>(v555);
							let v557 = stack[v551 * 4u + 3u];
							let v558 = bitcast<f32>(v557);
							var v559 = v558;
							var v560 = v556;
							var v561 = v554;
							var v562 = bitcast<f32>(v552);
							var v563 = 0u;
							var v564 = f32();
							var v565 = f32();
							var v566 = f32();
							var v567 = f32();
							loop {
								let v568 = v559;
								let v569 = v560;
								let v570 = v561;
								let v571 = v562;
								let v572 = v563;
								let v573 = stack[v572 * 4u + 1u];
								let v574 = bitcast<f32>(v573);
								let v575 = stack[v572 * 4u + 2u];
								let v576 = bitcast<f32>(v575);
								let v577 = stack[v572 * 4u + 3u];
								let v578 = bitcast<f32>(v577);
								let v579 = min(max((((((v554 * v574) + (v556 * v576)) + (v558 * v578)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v580 = v571;
								var v581 = v570;
								var v582 = v569;
								var v583 = v568;
								if (!((v572 == v551) | (v579 == 0f))) {
									let v584 = stack[v572 * 4u];
									let v585 = bitcast<f32>(v584);
									let v586 = (max((v549 * (1f - (((v570 * v574) + (v569 * v576)) + (v568 * v578)))), 0f) + 1e-09f);
									let v587 = min(max(((((v571 - v585) * 0.5f) / v586) + 0.5f), 0f), 1f);
									let v588 = (v579 * v587);
									let v589 = (v570 + ((v574 - v570) * v588));
									let v590 = (v569 + ((v576 - v569) * v588));
									let v591 = (v568 + ((v578 - v568) * v588));
									let v592 = inverseSqrt((((v591 * v591) + ((v589 * v589) + (v590 * v590))) + 1e-30f));
									v580 = (v571 + (v588 * ((v585 - v571) - (v586 * (1f - v587)))));
									v581 = (v592 * v589);
									v582 = (v592 * v590);
									v583 = (v592 * v591);
								}
								let v593 = (v572 + 1u);
								if (v593 == v490) {
									v564 = v580;
									v565 = v581;
									v566 = v582;
									v567 = v583;
									break;
								}
								else {
									v559 = v583;
									v560 = v582;
									v561 = v581;
									v562 = v580;
									v563 = v593;
									continue;
								}
							}
							let v594 = v551 * 2u;
							stack[v594 * 4u + 106u] = bitcast<u32>(v564);
							stack[v594 * 4u + 103u] = bitcast<u32>(v565);
							stack[v594 * 4u + 104u] = bitcast<u32>(v566);
							stack[v594 * 4u + 105u] = bitcast<u32>(v567);
							let v595 = (v551 + 1u);
							if (v595 == v490) {
								break;
							}
							else {
								v550 = v595;
								continue;
							}
						}
					}
					if v539 {
						var v596 = 1u;
						loop {
							let v597 = v596;
							let v598 = v597 * 2u;
							let v599 = stack[v598 * 4u + 107u];
							let v600 = stack[v598 * 4u + 103u];
							let v601 = bitcast<f32>(v600);
							let v602 = stack[v598 * 4u + 104u];
							let v603 = bitcast<f32>(v602);
							let v604 = stack[v598 * 4u + 105u];
							let v605 = bitcast<f32>(v604);
							var v606 = bitcast<f32>(v599);
							var v607 = 0u;
							var v608 = f32();
							loop {
								let v609 = v606;
								let v610 = v607;
								let v611 = v610 * 2u;
								let v612 = stack[v611 * 4u + 103u];
								let v613 = stack[v611 * 4u + 104u];
								let v614 = stack[v611 * 4u + 105u];
								let v615 = (v609 * (1f - min(max((((((v601 * bitcast<f32>(v612)) + (v603 * bitcast<f32>(v613))) + (v605 * bitcast<f32>(v614))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v616 = (v610 + 1u);
								if (v616 == v597) {
									v608 = v615;
									break;
								}
								else {
									v606 = v615;
									v607 = v616;
									continue;
								}
							}
							stack[v598 * 4u + 107u] = bitcast<u32>(v608);
							let v617 = (v597 + 1u);
							if (v617 == v490) {
								break;
							}
							else {
								v596 = v617;
								continue;
							}
						}
					}
					let v618 = (v75 * bitcast<f32>(materials_[v66 + 1u].y));
					let v619 = ((v80 * 0.5f) / v46);
					let v620 = (v50 * v50);
					let v621 = ((v620 * v379) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v622 = motion_[v60];
					var v623 = v290;
					var v624 = v289;
					var v625 = v288;
					var v626 = v293;
					var v627 = v292;
					var v628 = v291;
					var v629 = v490;
					if ((v622.w & 268435456u) != 0u) {
						var v630 = 0u;
						var v631 = 0u;
						var v632 = 0u;
						if v368 {
							let v633 = signature_[21u].x;
							let v634 = v633 + v34 * 2u;
							let v635 = v367 * 2u + v34;
							let v636 = nearby_[v635];
							v630 = (vec2u(v636.x, v636.y).x & 15u);
							v631 = v89;
							v632 = v634;
						}
						let v637 = (v46 * 4.6f);
						let v638 = neighbor_count_[v38];
						let v639 = (v638 & 1073741823u);
						var v640 = v290;
						var v641 = v289;
						var v642 = v288;
						var v643 = v293;
						var v644 = v292;
						var v645 = v291;
						var v646 = v490;
						if ((v638 != 4294967295u) & (v639 != 0u)) {
							let v647 = (v630 != 0u);
							let v648 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v649 = signature_[21u].x;
							let v650 = signature_[13u].x;
							let v651 = signature_[15u].x;
							let v652 = v83 * 4u + v34;
							var v653 = 0u;
							var v654 = 0u;
							var v655 = 0u;
							var v656 = 0u;
							var v657 = 0u;
							var v658 = 0u;
							var v659 = 0u;
							var v660 = v290;
							var v661 = v289;
							var v662 = v288;
							var v663 = v293;
							var v664 = v292;
							var v665 = v291;
							var v666 = f32();
							var v667 = f32();
							var v668 = f32();
							var v669 = f32();
							var v670 = f32();
							var v671 = f32();
							loop {
								let v672 = v653;
								let v673 = v654;
								let v674 = v655;
								let v675 = v656;
								let v676 = v657;
								let v677 = v658;
								let v678 = v659;
								let v679 = v660;
								let v680 = v661;
								let v681 = v662;
								let v682 = v663;
								let v683 = v664;
								let v684 = v665;
								let v685 = (v678 / 6u);
								var v686 = v677;
								var v687 = v676;
								var v688 = v675;
								var v689 = v674;
								var v690 = v673;
								var v691 = v672;
								if ((v685 * 4294967290u) == (0u - v678)) {
									let v692 = v84 + (v685 * v89);
									let v693 = neighbors_[v692 * 4u];
									let v694 = neighbors_[v692 * 4u + 1u];
									let v695 = neighbors_[v692 * 4u + 2u];
									let v696 = neighbors_[v692 * 4u + 3u];
									var v697 = 0u;
									if v90 {
										let v698 = v652 + ((v685 + v648) * v89);
										let v699 = neighbors_[v698];
										v697 = v699;
									}
									let v700 = (v693 & 2097151u);
									let v701 = (rotate_in(v694, v693, 11u) & 2097151u);
									let v702 = (v694 >> 10u);
									let v703 = (v695 & 2097151u);
									let v704 = (rotate_in(v696, v695, 11u) & 2097151u);
									let v705 = (v696 >> 10u);
									var v706 = v700;
									var v707 = v701;
									var v708 = v702;
									var v709 = v703;
									var v710 = v704;
									var v711 = v705;
									if (v697 != 0u) {
										v706 = (((v697 << 21u) & 31457280u) | v700);
										v707 = (((v697 << 17u) & 31457280u) | v701);
										v708 = (((v697 << 13u) & 31457280u) | v702);
										v709 = (((v697 << 9u) & 31457280u) | v703);
										v710 = (((v697 << 5u) & 31457280u) | v704);
										v711 = (((v697 << 1u) & 31457280u) | v705);
									}
									v686 = v706;
									v687 = v707;
									v688 = v708;
									v689 = v709;
									v690 = v710;
									v691 = v711;
								}
								let v712 = v51 + v686;
								let v713 = pressure_point_[v712];
								let v714 = (bitcast<f32>(v713.x) - v54);
								let v715 = (bitcast<f32>(v713.y) - v55);
								let v716 = (bitcast<f32>(v713.z) - v56);
								var v717 = 0u;
								var v718 = 0u;
								var v719 = 0u;
								if v368 {
									let v720 = v367 * 2u + v686;
									let v721 = v649 + v686 * 2u;
									let v722 = nearby_[v720];
									v717 = (vec2u(v722.x, v722.y).x & 15u);
									v718 = v89;
									v719 = v721;
								}
								var v723 = 1f;
								var v724 = 0f;
								var v725 = 0f;
								var v726 = 0f;
								var v727 = 0f;
								var v728 = 0f;
								var v729 = 0f;
								var v730 = 0u;
								var v731 = 0f;
								var v732 = 0f;
								var v733 = 0f;
								if v647 {
									let v734 = (v717 != 0u);
									var v735 = 0u;
									var v736 = 1f;
									var v737 = 0f;
									var v738 = 0f;
									var v739 = 0f;
									var v740 = 0f;
									var v741 = 0f;
									var v742 = 0f;
									var v743 = 0u;
									var v744 = 0f;
									var v745 = 0f;
									var v746 = 0f;
									var v747 = f32();
									var v748 = f32();
									var v749 = f32();
									var v750 = u32();
									var v751 = f32();
									var v752 = f32();
									var v753 = f32();
									var v754 = f32();
									var v755 = f32();
									var v756 = f32();
									var v757 = f32();
									loop {
										let v758 = v735;
										let v759 = v736;
										let v760 = v737;
										let v761 = v738;
										let v762 = v739;
										let v763 = v740;
										let v764 = v741;
										let v765 = v742;
										let v766 = v743;
										let v767 = v744;
										let v768 = v745;
										let v769 = v746;
										let v770 = v632 + (v758 * v631) * 2u;
										let v771 = contacts_[v770];
										let v772 = bitcast<f32>(v771.x);
										let v773 = bitcast<f32>(v771.y);
										let v774 = bitcast<f32>(v771.z);
										let v775 = bitcast<f32>(v771.w);
										let v776 = contacts_[v770 + 1u];
										let v777 = bitcast<f32>(v776.x);
										let v778 = bitcast<f32>(v776.y);
										let v779 = bitcast<f32>(v776.z);
										var v780 = v769;
										var v781 = v768;
										var v782 = v767;
										var v783 = v766;
										var v784 = v765;
										var v785 = v764;
										var v786 = v763;
										var v787 = v762;
										var v788 = v761;
										var v789 = v760;
										var v790 = v759;
										if v734 {
											var v791 = 0u;
											var v792 = v759;
											var v793 = v760;
											var v794 = v761;
											var v795 = v762;
											var v796 = v763;
											var v797 = v764;
											var v798 = v765;
											var v799 = v766;
											var v800 = v767;
											var v801 = v768;
											var v802 = v769;
											var v803 = f32();
											var v804 = f32();
											var v805 = f32();
											var v806 = u32();
											var v807 = f32();
											var v808 = f32();
											var v809 = f32();
											var v810 = f32();
											var v811 = f32();
											var v812 = f32();
											var v813 = f32();
											loop {
												let v814 = v791;
												let v815 = v792;
												let v816 = v793;
												let v817 = v794;
												let v818 = v795;
												let v819 = v796;
												let v820 = v797;
												let v821 = v798;
												let v822 = v799;
												let v823 = v800;
												let v824 = v801;
												let v825 = v802;
												let v826 = v719 + (v814 * v718) * 2u;
												let v827 = contacts_[v826];
												let v828 = bitcast<f32>(v827.x);
												let v829 = bitcast<f32>(v827.y);
												let v830 = bitcast<f32>(v827.z);
												let v831 = bitcast<f32>(v827.w);
												let v832 = (((v772 * v828) + (v773 * v829)) + (v774 * v830));
												var v833 = v825;
												var v834 = v824;
												var v835 = v823;
												var v836 = v822;
												var v837 = v821;
												var v838 = v820;
												var v839 = v819;
												var v840 = v818;
												var v841 = v817;
												var v842 = v816;
												var v843 = v815;
												if ((!(((v775 + v831) + (((v714 * (v772 - v828)) + (v715 * (v773 - v829))) + (v716 * (v774 - v830)))) >= 0f)) & (!(min(v775, v831) <= 0f))) {
													let v844 = contacts_[v826 + 1u];
													var v845 = v815;
													var v846 = v816;
													var v847 = v817;
													var v848 = v818;
													var v849 = v819;
													var v850 = v820;
													var v851 = v821;
													var v852 = v822;
													var v853 = v823;
													var v854 = v824;
													var v855 = v825;
													if ((((v844.w ^ v776.w) & 4095u) == 0u) & (v832 < v815)) {
														v845 = v832;
														v846 = v772;
														v847 = v773;
														v848 = v774;
														v849 = v777;
														v850 = v778;
														v851 = v779;
														v852 = v776.w;
														v853 = v828;
														v854 = v829;
														v855 = v830;
													}
													v833 = v855;
													v834 = v854;
													v835 = v853;
													v836 = v852;
													v837 = v851;
													v838 = v850;
													v839 = v849;
													v840 = v848;
													v841 = v847;
													v842 = v846;
													v843 = v845;
												}
												let v856 = (v814 + 1u);
												if (v856 == v717) {
													v803 = v833;
													v804 = v834;
													v805 = v835;
													v806 = v836;
													v807 = v837;
													v808 = v838;
													v809 = v839;
													v810 = v840;
													v811 = v841;
													v812 = v842;
													v813 = v843;
													break;
												}
												else {
													v791 = v856;
													v792 = v843;
													v793 = v842;
													v794 = v841;
													v795 = v840;
													v796 = v839;
													v797 = v838;
													v798 = v837;
													v799 = v836;
													v800 = v835;
													v801 = v834;
													v802 = v833;
													continue;
												}
											}
											v780 = v803;
											v781 = v804;
											v782 = v805;
											v783 = v806;
											v784 = v807;
											v785 = v808;
											v786 = v809;
											v787 = v810;
											v788 = v811;
											v789 = v812;
											v790 = v813;
										}
										let v857 = (v758 + 1u);
										if (v857 == v630) {
											v747 = v780;
											v748 = v781;
											v749 = v782;
											v750 = v783;
											v751 = v784;
											v752 = v785;
											v753 = v786;
											v754 = v787;
											v755 = v788;
											v756 = v789;
											v757 = v790;
											break;
										}
										else {
											v735 = v857;
											v736 = v790;
											v737 = v789;
											v738 = v788;
											v739 = v787;
											v740 = v786;
											v741 = v785;
											v742 = v784;
											v743 = v783;
											v744 = v782;
											v745 = v781;
											v746 = v780;
											continue;
										}
									}
									v723 = v757;
									v724 = v756;
									v725 = v755;
									v726 = v754;
									v727 = v753;
									v728 = v752;
									v729 = v751;
									v730 = (v750 & 4095u);
									v731 = v749;
									v732 = v748;
									v733 = v747;
								}
								var v858 = v684;
								var v859 = v683;
								var v860 = v682;
								var v861 = v681;
								var v862 = v680;
								var v863 = v679;
								if (!(v723 >= (-0.05f))) {
									let v864 = min(max((((-0.05f) - v723) * 1.6666667f), 0f), 1f);
									let v865 = max((1f - (sqrt((((v714 * v714) + (v715 * v715)) + (v716 * v716))) / v637)), 0f);
									let v866 = (v731 - (v724 * v723));
									let v867 = (v732 - (v725 * v723));
									let v868 = (v733 - (v726 * v723));
									let v869 = ((v729 * v726) + ((v728 * v725) + (v727 * v724)));
									let v870 = ((v729 * v868) + ((v727 * v866) + (v728 * v867)));
									let v871 = (v869 * v869);
									let v872 = (0.5f - v865);
									let v873 = (v865 * v865);
									let v874 = ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v875 = ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v876 = ((v873 * v875) * ((v864 * v864) * (-(3f - (v864 * 2f)))));
									let v877 = (v637 * (v637 * (((v865 * v873) * ((v872 * v874) + 1.4623327f)) * (((v864 * 6f) * (1f - v864)) * 1.6666667f))));
									let v878 = (((v866 * v871) + (v727 * v870)) * v877);
									let v879 = (((v867 * v871) + (v728 * v870)) * v877);
									let v880 = (((v868 * v871) + (v729 * v870)) * v877);
									let v881 = pressure_point_[v712];
									let v882 = bitcast<f32>(v881.w);
									let v883 = (v619 * (v58 + (bitcast<f32>(materials_[v66].x) * (v882 * min(max(((v882 * 4f) + 3f), 0f), 1f)))));
									let v884 = ((v714 * v876) + v878);
									let v885 = ((v715 * v876) + v879);
									let v886 = ((v716 * v876) + v880);
									let v887 = (v684 + (v884 * v883));
									let v888 = (v683 + (v885 * v883));
									let v889 = (v682 + (v886 * v883));
									let v890 = (v681 + (v619 * v884));
									let v891 = (v680 + (v619 * v885));
									let v892 = (v679 + (v619 * v886));
									let v893 = (bitcast<f32>(materials_[v66 + 1u].x) * (v621 * (-v883)));
									let v894 = (v878 * v893);
									let v895 = (v879 * v893);
									let v896 = (v880 * v893);
									let v897 = v650 + v730 * 27u;
									let v898 = colliders_[v897 + 24u];
									let v899 = bitcast<f32>(v898.z);
									if (!(v899 == 0f)) {
										if (!(((v896 * v896) + ((v894 * v894) + (v895 * v895))) == 0f)) {
											let v900 = colliders_[v897 + 21u];
											let v901 = colliders_[v897 + 22u];
											let v902 = (v54 - bitcast<f32>(v900.w));
											let v903 = (v55 - bitcast<f32>(v901.x));
											let v904 = (v56 - bitcast<f32>(v901.y));
											let v905 = (1f / v899);
											let v906 = (v905 * ((v895 * v904) - (v896 * v903)));
											let v907 = (v905 * ((v896 * v902) - (v894 * v904)));
											let v908 = (v905 * ((v894 * v903) - (v895 * v902)));
											let v909 = v651 * 2u + v730 * 31u;
											let v910 = wide_from_float(min(max((v894 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v911 = u32(atomicAdd(&impulse_sums_[v909 * 2u], i32(v910.x)));
											let v912 = (u32((v911 > (v910.x ^ 4294967295u))) + vec2u(v910.y >> 0u, 0u).x);
											if (v912 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 1u], i32(v912));
											}
											let v913 = wide_from_float(min(max((v895 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v914 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 2u], i32(v913.x)));
											let v915 = (u32((v914 > (v913.x ^ 4294967295u))) + vec2u(v913.y >> 0u, 0u).x);
											if (v915 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 3u], i32(v915));
											}
											let v916 = wide_from_float(min(max((v896 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v917 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 4u], i32(v916.x)));
											let v918 = (u32((v917 > (v916.x ^ 4294967295u))) + vec2u(v916.y >> 0u, 0u).x);
											if (v918 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 5u], i32(v918));
											}
											let v919 = wide_from_float(min(max((v906 * 16777216f), (-1e+15f)), 1e+15f));
											let v920 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 6u], i32(v919.x)));
											let v921 = (u32((v920 > (v919.x ^ 4294967295u))) + vec2u(v919.y >> 0u, 0u).x);
											if (v921 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 7u], i32(v921));
											}
											let v922 = wide_from_float(min(max((v907 * 16777216f), (-1e+15f)), 1e+15f));
											let v923 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 8u], i32(v922.x)));
											let v924 = (u32((v923 > (v922.x ^ 4294967295u))) + vec2u(v922.y >> 0u, 0u).x);
											if (v924 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 9u], i32(v924));
											}
											let v925 = wide_from_float(min(max((v908 * 16777216f), (-1e+15f)), 1e+15f));
											let v926 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 10u], i32(v925.x)));
											let v927 = (u32((v926 > (v925.x ^ 4294967295u))) + vec2u(v925.y >> 0u, 0u).x);
											if (v927 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 11u], i32(v927));
											}
										}
									}
									v858 = v887;
									v859 = v888;
									v860 = v889;
									v861 = v890;
									v862 = v891;
									v863 = v892;
								}
								let v928 = (v678 + 1u);
								if (v928 == v639) {
									v666 = v858;
									v667 = v859;
									v668 = v860;
									v669 = v861;
									v670 = v862;
									v671 = v863;
									break;
								}
								else {
									v653 = v34;
									v654 = v691;
									v655 = v690;
									v656 = v689;
									v657 = v688;
									v658 = v687;
									v659 = v928;
									v660 = v863;
									v661 = v862;
									v662 = v861;
									v663 = v860;
									v664 = v859;
									v665 = v858;
									continue;
								}
							}
							let v929 = stack[102u];
							v640 = v671;
							v641 = v670;
							v642 = v669;
							v643 = v668;
							v644 = v667;
							v645 = v666;
							v646 = v929;
						}
						v623 = v640;
						v624 = v641;
						v625 = v642;
						v626 = v643;
						v627 = v644;
						v628 = v645;
						v629 = v646;
					}
					let v930 = bitcast<f32>(materials_[v66].x);
					let v931 = 0u * 0x01010101u;
					local1[0u] = v931;
					local1[1u] = v931;
					local1[2u] = v931;
					local1[3u] = v931;
					local1[4u] = v931;
					local1[5u] = v931;
					local1[6u] = v931;
					local1[7u] = v931;
					let v932 = 0u * 0x01010101u;
					local0[0u] = v932;
					local0[1u] = v932;
					local0[2u] = v932;
					local0[3u] = v932;
					local0[4u] = v932;
					local0[5u] = v932;
					local0[6u] = v932;
					local0[7u] = v932;
					let v933 = (v629 != 0u);
					var v934 = 0f;
					var v935 = 0f;
					var v936 = 0f;
					var v937 = 0f;
					var v938 = 0f;
					var v939 = 0f;
					if v933 {
						let v940 = (v46 * 6.4f);
						let v941 = (v940 * v940);
						let v942 = (v46 * 4.6f);
						let v943 = (1f / v942);
						let v944 = (signature_[13u].z != 0u);
						let v945 = ((signature_[17u].x + 5u) / 6u);
						let v946 = v83 + u32(i32(((v89 << 2u) * v945)) >> 2u);
						let v947 = v946 * 4u + v34;
						let v948 = (v945 << 2u);
						let v949 = signature_[21u].z;
						let v950 = v949 + v89;
						let v951 = (v58 * 2f);
						let v952 = v83 * 4u + v34;
						var v953 = 0f;
						var v954 = 0f;
						var v955 = 0f;
						var v956 = 0f;
						var v957 = 1u;
						var v958 = 0f;
						var v959 = 0f;
						var v960 = f32();
						var v961 = f32();
						var v962 = f32();
						var v963 = f32();
						var v964 = f32();
						var v965 = f32();
						loop {
							let v966 = v953;
							let v967 = v954;
							let v968 = v955;
							let v969 = v956;
							let v970 = v957;
							let v971 = v958;
							let v972 = v959;
							let v973 = countTrailingZeros(v970);
							let v974 = (v970 != 0u);
							var v975 = 1f;
							var v976 = 0f;
							var v977 = 0f;
							var v978 = 0f;
							var v979 = 0f;
							var v980 = v973;
							var v981 = 0f;
							if v974 {
								var v982 = v970;
								var v983 = 0f;
								var v984 = v973;
								var v985 = 0f;
								var v986 = 0f;
								var v987 = 0f;
								var v988 = 0f;
								var v989 = 1f;
								var v990 = u32();
								var v991 = f32();
								var v992 = f32();
								var v993 = f32();
								var v994 = f32();
								var v995 = f32();
								var v996 = f32();
								loop {
									let v997 = v982;
									let v998 = v983;
									let v999 = v984;
									let v1000 = v985;
									let v1001 = v986;
									let v1002 = v987;
									let v1003 = v988;
									let v1004 = v989;
									let v1005 = countTrailingZeros(v997);
									let v1006 = v1005 * 2u;
									let v1007 = stack[v1006 * 4u + 103u];
									let v1008 = bitcast<f32>(v1007);
									let v1009 = stack[v1006 * 4u + 104u];
									let v1010 = bitcast<f32>(v1009);
									let v1011 = stack[v1006 * 4u + 105u];
									let v1012 = bitcast<f32>(v1011);
									let v1013 = stack[v1006 * 4u + 106u];
									let v1014 = stack[v1006 * 4u + 107u];
									let v1015 = bitcast<f32>(v1014);
									let v1016 = stack[v1006 * 4u + 108u];
									let v1017 = stack[v1006 * 4u + 110u];
									let v1018 = bitcast<f32>(v1017);
									let v1019 = max(bitcast<f32>(v1013), 0f);
									let v1020 = (1u << v1005);
									var v1021 = v1019;
									var v1022 = v1004;
									if (v1020 != v970) {
										var v1023 = (v1020 ^ v970);
										var v1024 = v1019;
										var v1025 = v1004;
										var v1026 = f32();
										var v1027 = f32();
										loop {
											let v1028 = v1023;
											let v1029 = v1024;
											let v1030 = v1025;
											let v1031 = countTrailingZeros(v1028);
											let v1032 = v1031 * 2u;
											let v1033 = stack[v1032 * 4u + 103u];
											let v1034 = stack[v1032 * 4u + 104u];
											let v1035 = stack[v1032 * 4u + 105u];
											let v1036 = stack[v1032 * 4u + 106u];
											let v1037 = max((-(((v1008 * bitcast<f32>(v1033)) + (v1010 * bitcast<f32>(v1034))) + (v1012 * bitcast<f32>(v1035)))), 0f);
											let v1038 = (v1029 + (max(bitcast<f32>(v1036), 0f) * v1037));
											let v1039 = select(v1030, (v1030 * (v1037 + 1f)), (v1031 > v1005));
											let v1040 = ((v1028 + 4294967295u) & v1028);
											if (v1040 == 0u) {
												v1026 = v1038;
												v1027 = v1039;
												break;
											}
											else {
												v1023 = v1040;
												v1024 = v1038;
												v1025 = v1039;
												continue;
											}
										}
										v1021 = v1026;
										v1022 = v1027;
									}
									let v1041 = (v1015 * v1022);
									let v1042 = (v1021 * 4f);
									let v1043 = (v1003 + (v1019 * v1042));
									let v1044 = (v1002 + (v1008 * v1042));
									let v1045 = (v1001 + (v1010 * v1042));
									let v1046 = (v1000 + (v1012 * v1042));
									var v1047 = true;
									if (v997 != v970) {
										let v1048 = v999 * 2u;
										let v1049 = stack[v1048 * 4u + 110u];
										let v1050 = bitcast<f32>(v1049);
										var v1051 = bool();
										var v1052 = true;
										if (v1018 == v1050) {
											let v1053 = stack[v1048 * 4u + 108u];
											var v1054 = bool();
											var v1055 = true;
											if (v1016 != v1053) {
												v1054 = (v1016 < v1053);
												v1055 = false;
											}
											var v1056 = v1054;
											if v1055 {
												let v1057 = stack[v1048 * 4u + 103u];
												let v1058 = stack[v1048 * 4u + 104u];
												let v1059 = stack[v1048 * 4u + 105u];
												v1056 = (((((v1008 - bitcast<f32>(v1057)) * 0.31f) - (v1010 - bitcast<f32>(v1058))) + ((v1012 - bitcast<f32>(v1059)) * 0.57f)) > 0f);
											}
											v1051 = v1056;
											v1052 = false;
										}
										var v1060 = v1051;
										if v1052 {
											v1060 = (v1018 < v1050);
										}
										v1047 = v1060;
									}
									var v1061 = v999;
									var v1062 = v998;
									if v1047 {
										v1061 = v1005;
										v1062 = v1042;
									}
									let v1063 = ((v997 + 4294967295u) & v997);
									if (v1063 == 0u) {
										v990 = v1061;
										v991 = v1062;
										v992 = v1041;
										v993 = v1043;
										v994 = v1044;
										v995 = v1045;
										v996 = v1046;
										break;
									}
									else {
										v982 = v1063;
										v983 = v1062;
										v984 = v1061;
										v985 = v1046;
										v986 = v1045;
										v987 = v1044;
										v988 = v1043;
										v989 = v1041;
										continue;
									}
								}
								v975 = v992;
								v976 = v993;
								v977 = v994;
								v978 = v995;
								v979 = v996;
								v980 = v990;
								v981 = v991;
							}
							var v1064 = v971;
							var v1065 = v972;
							var v1066 = v969;
							var v1067 = v968;
							var v1068 = v967;
							var v1069 = v966;
							if ((v975 > 0.01f) & (v976 < v941)) {
								let v1070 = v980 * 2u;
								let v1071 = stack[v1070 * 4u + 103u];
								let v1072 = bitcast<f32>(v1071);
								let v1073 = stack[v1070 * 4u + 104u];
								let v1074 = bitcast<f32>(v1073);
								let v1075 = stack[v1070 * 4u + 105u];
								let v1076 = bitcast<f32>(v1075);
								let v1077 = stack[v1070 * 4u + 106u];
								let v1078 = bitcast<f32>(v1077);
								var v1079 = u32();
								var v1080 = f32();
								var v1081 = f32();
								var v1082 = f32();
								var v1083 = f32();
								var v1084 = f32();
								var v1085 = f32();
								var v1086 = f32();
								var v1087 = f32();
								var v1088 = f32();
								var v1089 = f32();
								var v1090 = true;
								if v944 {
									let v1091 = stack[v1070 * 4u + 109u];
									let v1092 = ((v1091 & 2097152u) == 0u);
									let v1093 = (!v1092);
									let v1094 = select(2f, 0.87f, v1092);
									let v1095 = neighbor_count_[v38];
									let v1096 = select((v1095 & 1073741823u), 0u, (v1095 == 4294967295u));
									let v1097 = neighbors_[v84 * 4u];
									let v1098 = neighbors_[v84 * 4u + 1u];
									let v1099 = neighbors_[v84 * 4u + 2u];
									let v1100 = neighbors_[v84 * 4u + 3u];
									var v1101 = 0u;
									if v90 {
										let v1102 = neighbors_[v947];
										v1101 = v1102;
									}
									var v1103 = 0u;
									var v1104 = 0u;
									var v1105 = 0f;
									var v1106 = 0f;
									var v1107 = 0f;
									var v1108 = 0f;
									var v1109 = 0f;
									var v1110 = 0f;
									var v1111 = 0f;
									var v1112 = 0f;
									var v1113 = 0f;
									var v1114 = 0f;
									if (v1096 != 0u) {
										let v1115 = ((v1096 + 4294967295u) / 6u);
										let v1116 = (v1115 + 1u);
										var v1117 = v1097;
										var v1118 = v1098;
										var v1119 = v1099;
										var v1120 = v1100;
										var v1121 = 0u;
										var v1122 = 1u;
										var v1123 = v1101;
										var v1124 = 0u;
										var v1125 = 0f;
										var v1126 = 0f;
										var v1127 = 0f;
										var v1128 = 0f;
										var v1129 = 0f;
										var v1130 = 0f;
										var v1131 = 0f;
										var v1132 = 0f;
										var v1133 = 0f;
										var v1134 = 0f;
										var v1135 = u32();
										var v1136 = f32();
										var v1137 = f32();
										var v1138 = f32();
										var v1139 = f32();
										var v1140 = f32();
										var v1141 = f32();
										var v1142 = f32();
										var v1143 = f32();
										var v1144 = f32();
										var v1145 = f32();
										loop {
											let v1146 = v1117;
											let v1147 = v1118;
											let v1148 = v1119;
											let v1149 = v1120;
											let v1150 = v1121;
											let v1151 = v1122;
											let v1152 = v1123;
											let v1153 = v1124;
											let v1154 = v1125;
											let v1155 = v1126;
											let v1156 = v1127;
											let v1157 = v1128;
											let v1158 = v1129;
											let v1159 = v1130;
											let v1160 = v1131;
											let v1161 = v1132;
											let v1162 = v1133;
											let v1163 = v1134;
											let v1164 = (v1146 & 2097151u);
											let v1165 = (rotate_in(v1147, v1146, 11u) & 2097151u);
											let v1166 = (v1147 >> 10u);
											let v1167 = (v1148 & 2097151u);
											let v1168 = (rotate_in(v1149, v1148, 11u) & 2097151u);
											let v1169 = (v1149 >> 10u);
											var v1170 = v1164;
											var v1171 = v1165;
											var v1172 = v1166;
											var v1173 = v1167;
											var v1174 = v1168;
											var v1175 = v1169;
											if (v1152 != 0u) {
												v1170 = (((v1152 << 21u) & 31457280u) | v1164);
												v1171 = (((v1152 << 17u) & 31457280u) | v1165);
												v1172 = (((v1152 << 13u) & 31457280u) | v1166);
												v1173 = (((v1152 << 9u) & 31457280u) | v1167);
												v1174 = (((v1152 << 5u) & 31457280u) | v1168);
												v1175 = (((v1152 << 1u) & 31457280u) | v1169);
											}
											let v1176 = (v1150 + 6u);
											var v1177 = v1146;
											var v1178 = v1147;
											var v1179 = v1148;
											var v1180 = v1149;
											var v1181 = v1152;
											if (v1176 < v1096) {
												let v1182 = v84 + (v1151 * v89);
												let v1183 = neighbors_[v1182 * 4u];
												let v1184 = neighbors_[v1182 * 4u + 1u];
												let v1185 = neighbors_[v1182 * 4u + 2u];
												let v1186 = neighbors_[v1182 * 4u + 3u];
												var v1187 = 0u;
												if v90 {
													let v1188 = v952 + ((v1151 + v948) * v89);
													let v1189 = neighbors_[v1188];
													v1187 = v1189;
												}
												v1177 = v1183;
												v1178 = v1184;
												v1179 = v1185;
												v1180 = v1186;
												v1181 = v1187;
											}
											let v1190 = v51 + v1170;
											let v1191 = pressure_point_[v1190];
											let v1192 = bitcast<f32>(v1191.w);
											let v1193 = (bitcast<f32>(v1191.x) - v54);
											let v1194 = (bitcast<f32>(v1191.y) - v55);
											let v1195 = (bitcast<f32>(v1191.z) - v56);
											let v1196 = v949 + v1170;
											let v1197 = nearest_walls_[v1196];
											let v1198 = bitcast<f32>(v1197.x);
											let v1199 = bitcast<f32>(v1197.y);
											let v1200 = bitcast<f32>(v1197.z);
											let v1201 = bitcast<f32>(v1197.w);
											let v1202 = (((v1072 * v1193) + (v1074 * v1194)) + (v1076 * v1195));
											let v1203 = select(0f, 1f, ((((v1072 * v1198) + (v1074 * v1199)) + (v1076 * v1200)) > v1094));
											let v1204 = max(v1203, select(0f, 1f, ((((v1198 * v1198) + (v1199 * v1199)) + (v1200 * v1200)) < 0.5f)));
											var v1205 = v1153;
											if (v1204 < 1f) {
												stack[v1153] = v1170;
												v1205 = (v1153 + 1u);
											}
											let v1206 = (v1201 - (v1078 + v1202));
											let v1207 = max(v1206, (v1206 * v1203));
											let v1208 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1193 * (v977 + v1193)) + (v1194 * (v978 + v1194))) + (v1195 * (v979 + v1195)))) + (v981 * v1207)), 0f)))), 0f), 1f);
											let v1209 = (0.5f - v1208);
											let v1210 = ((v1209 * ((v1209 * ((v1209 * ((v1209 * ((v1209 * ((v1209 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1211 = (v1204 * ((v1208 * v1208) * v1210));
											let v1212 = (v1161 + v1211);
											let v1213 = (v1162 + (v1193 * v1211));
											let v1214 = (v1163 + (v1194 * v1211));
											let v1215 = (v1155 + (v1195 * v1211));
											let v1216 = (v1154 + (v1207 * v1211));
											let v1217 = ((v58 * v1211) + (v1192 * v1211));
											let v1218 = (v1160 + v1217);
											let v1219 = (v1159 + (v1193 * v1217));
											let v1220 = (v1158 + (v1194 * v1217));
											let v1221 = (v1157 + (v1195 * v1217));
											let v1222 = (v1156 + (v1207 * v1217));
											let v1223 = v51 + v1171;
											let v1224 = pressure_point_[v1223];
											let v1225 = bitcast<f32>(v1224.w);
											let v1226 = (bitcast<f32>(v1224.x) - v54);
											let v1227 = (bitcast<f32>(v1224.y) - v55);
											let v1228 = (bitcast<f32>(v1224.z) - v56);
											let v1229 = v949 + v1171;
											let v1230 = nearest_walls_[v1229];
											let v1231 = bitcast<f32>(v1230.x);
											let v1232 = bitcast<f32>(v1230.y);
											let v1233 = bitcast<f32>(v1230.z);
											let v1234 = bitcast<f32>(v1230.w);
											let v1235 = (((v1072 * v1226) + (v1074 * v1227)) + (v1076 * v1228));
											let v1236 = select(0f, 1f, ((((v1072 * v1231) + (v1074 * v1232)) + (v1076 * v1233)) > v1094));
											let v1237 = max(v1236, select(0f, 1f, ((((v1231 * v1231) + (v1232 * v1232)) + (v1233 * v1233)) < 0.5f)));
											var v1238 = v1205;
											if (v1237 < 1f) {
												stack[v1205] = v1171;
												v1238 = (v1205 + 1u);
											}
											let v1239 = (v1234 - (v1078 + v1235));
											let v1240 = max(v1239, (v1239 * v1236));
											let v1241 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1226 * (v977 + v1226)) + (v1227 * (v978 + v1227))) + (v1228 * (v979 + v1228)))) + (v981 * v1240)), 0f)))), 0f), 1f);
											let v1242 = (0.5f - v1241);
											let v1243 = ((v1242 * ((v1242 * ((v1242 * ((v1242 * ((v1242 * ((v1242 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1244 = (v1237 * ((v1241 * v1241) * v1243));
											let v1245 = (v1212 + v1244);
											let v1246 = (v1213 + (v1226 * v1244));
											let v1247 = (v1214 + (v1227 * v1244));
											let v1248 = (v1215 + (v1228 * v1244));
											let v1249 = (v1216 + (v1240 * v1244));
											let v1250 = ((v58 * v1244) + (v1225 * v1244));
											let v1251 = (v1218 + v1250);
											let v1252 = (v1219 + (v1226 * v1250));
											let v1253 = (v1220 + (v1227 * v1250));
											let v1254 = (v1221 + (v1228 * v1250));
											let v1255 = (v1222 + (v1240 * v1250));
											let v1256 = v51 + v1172;
											let v1257 = pressure_point_[v1256];
											let v1258 = bitcast<f32>(v1257.w);
											let v1259 = (bitcast<f32>(v1257.x) - v54);
											let v1260 = (bitcast<f32>(v1257.y) - v55);
											let v1261 = (bitcast<f32>(v1257.z) - v56);
											let v1262 = v949 + v1172;
											let v1263 = nearest_walls_[v1262];
											let v1264 = bitcast<f32>(v1263.x);
											let v1265 = bitcast<f32>(v1263.y);
											let v1266 = bitcast<f32>(v1263.z);
											let v1267 = bitcast<f32>(v1263.w);
											let v1268 = (((v1072 * v1259) + (v1074 * v1260)) + (v1076 * v1261));
											let v1269 = select(0f, 1f, ((((v1072 * v1264) + (v1074 * v1265)) + (v1076 * v1266)) > v1094));
											let v1270 = max(v1269, select(0f, 1f, ((((v1264 * v1264) + (v1265 * v1265)) + (v1266 * v1266)) < 0.5f)));
											var v1271 = v1238;
											if (v1270 < 1f) {
												stack[v1238] = v1172;
												v1271 = (v1238 + 1u);
											}
											let v1272 = (v1267 - (v1078 + v1268));
											let v1273 = max(v1272, (v1272 * v1269));
											let v1274 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1259 * (v977 + v1259)) + (v1260 * (v978 + v1260))) + (v1261 * (v979 + v1261)))) + (v981 * v1273)), 0f)))), 0f), 1f);
											let v1275 = (0.5f - v1274);
											let v1276 = ((v1275 * ((v1275 * ((v1275 * ((v1275 * ((v1275 * ((v1275 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1277 = (v1270 * ((v1274 * v1274) * v1276));
											let v1278 = (v1245 + v1277);
											let v1279 = (v1246 + (v1259 * v1277));
											let v1280 = (v1247 + (v1260 * v1277));
											let v1281 = (v1248 + (v1261 * v1277));
											let v1282 = (v1249 + (v1273 * v1277));
											let v1283 = ((v58 * v1277) + (v1258 * v1277));
											let v1284 = (v1251 + v1283);
											let v1285 = (v1252 + (v1259 * v1283));
											let v1286 = (v1253 + (v1260 * v1283));
											let v1287 = (v1254 + (v1261 * v1283));
											let v1288 = (v1255 + (v1273 * v1283));
											let v1289 = v51 + v1173;
											let v1290 = pressure_point_[v1289];
											let v1291 = bitcast<f32>(v1290.w);
											let v1292 = (bitcast<f32>(v1290.x) - v54);
											let v1293 = (bitcast<f32>(v1290.y) - v55);
											let v1294 = (bitcast<f32>(v1290.z) - v56);
											let v1295 = v949 + v1173;
											let v1296 = nearest_walls_[v1295];
											let v1297 = bitcast<f32>(v1296.x);
											let v1298 = bitcast<f32>(v1296.y);
											let v1299 = bitcast<f32>(v1296.z);
											let v1300 = bitcast<f32>(v1296.w);
											let v1301 = (((v1072 * v1292) + (v1074 * v1293)) + (v1076 * v1294));
											let v1302 = select(0f, 1f, ((((v1072 * v1297) + (v1074 * v1298)) + (v1076 * v1299)) > v1094));
											let v1303 = max(v1302, select(0f, 1f, ((((v1297 * v1297) + (v1298 * v1298)) + (v1299 * v1299)) < 0.5f)));
											var v1304 = v1271;
											if (v1303 < 1f) {
												stack[v1271] = v1173;
												v1304 = (v1271 + 1u);
											}
											let v1305 = (v1300 - (v1078 + v1301));
											let v1306 = max(v1305, (v1305 * v1302));
											let v1307 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1292 * (v977 + v1292)) + (v1293 * (v978 + v1293))) + (v1294 * (v979 + v1294)))) + (v981 * v1306)), 0f)))), 0f), 1f);
											let v1308 = (0.5f - v1307);
											let v1309 = ((v1308 * ((v1308 * ((v1308 * ((v1308 * ((v1308 * ((v1308 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1310 = (v1303 * ((v1307 * v1307) * v1309));
											let v1311 = (v1278 + v1310);
											let v1312 = (v1279 + (v1292 * v1310));
											let v1313 = (v1280 + (v1293 * v1310));
											let v1314 = (v1281 + (v1294 * v1310));
											let v1315 = (v1282 + (v1306 * v1310));
											let v1316 = ((v58 * v1310) + (v1291 * v1310));
											let v1317 = (v1284 + v1316);
											let v1318 = (v1285 + (v1292 * v1316));
											let v1319 = (v1286 + (v1293 * v1316));
											let v1320 = (v1287 + (v1294 * v1316));
											let v1321 = (v1288 + (v1306 * v1316));
											let v1322 = v51 + v1174;
											let v1323 = pressure_point_[v1322];
											let v1324 = bitcast<f32>(v1323.w);
											let v1325 = (bitcast<f32>(v1323.x) - v54);
											let v1326 = (bitcast<f32>(v1323.y) - v55);
											let v1327 = (bitcast<f32>(v1323.z) - v56);
											let v1328 = v949 + v1174;
											let v1329 = nearest_walls_[v1328];
											let v1330 = bitcast<f32>(v1329.x);
											let v1331 = bitcast<f32>(v1329.y);
											let v1332 = bitcast<f32>(v1329.z);
											let v1333 = bitcast<f32>(v1329.w);
											let v1334 = (((v1072 * v1325) + (v1074 * v1326)) + (v1076 * v1327));
											let v1335 = select(0f, 1f, ((((v1072 * v1330) + (v1074 * v1331)) + (v1076 * v1332)) > v1094));
											let v1336 = max(v1335, select(0f, 1f, ((((v1330 * v1330) + (v1331 * v1331)) + (v1332 * v1332)) < 0.5f)));
											var v1337 = v1304;
											if (v1336 < 1f) {
												stack[v1304] = v1174;
												v1337 = (v1304 + 1u);
											}
											let v1338 = (v1333 - (v1078 + v1334));
											let v1339 = max(v1338, (v1338 * v1335));
											let v1340 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1325 * (v977 + v1325)) + (v1326 * (v978 + v1326))) + (v1327 * (v979 + v1327)))) + (v981 * v1339)), 0f)))), 0f), 1f);
											let v1341 = (0.5f - v1340);
											let v1342 = ((v1341 * ((v1341 * ((v1341 * ((v1341 * ((v1341 * ((v1341 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1343 = (v1336 * ((v1340 * v1340) * v1342));
											let v1344 = (v1311 + v1343);
											let v1345 = (v1312 + (v1325 * v1343));
											let v1346 = (v1313 + (v1326 * v1343));
											let v1347 = (v1314 + (v1327 * v1343));
											let v1348 = (v1315 + (v1339 * v1343));
											let v1349 = ((v58 * v1343) + (v1324 * v1343));
											let v1350 = (v1317 + v1349);
											let v1351 = (v1318 + (v1325 * v1349));
											let v1352 = (v1319 + (v1326 * v1349));
											let v1353 = (v1320 + (v1327 * v1349));
											let v1354 = (v1321 + (v1339 * v1349));
											let v1355 = v51 + v1175;
											let v1356 = pressure_point_[v1355];
											let v1357 = bitcast<f32>(v1356.w);
											let v1358 = (bitcast<f32>(v1356.x) - v54);
											let v1359 = (bitcast<f32>(v1356.y) - v55);
											let v1360 = (bitcast<f32>(v1356.z) - v56);
											let v1361 = v949 + v1175;
											let v1362 = nearest_walls_[v1361];
											let v1363 = bitcast<f32>(v1362.x);
											let v1364 = bitcast<f32>(v1362.y);
											let v1365 = bitcast<f32>(v1362.z);
											let v1366 = bitcast<f32>(v1362.w);
											let v1367 = (((v1072 * v1358) + (v1074 * v1359)) + (v1076 * v1360));
											let v1368 = select(0f, 1f, ((((v1072 * v1363) + (v1074 * v1364)) + (v1076 * v1365)) > v1094));
											let v1369 = max(v1368, select(0f, 1f, ((((v1363 * v1363) + (v1364 * v1364)) + (v1365 * v1365)) < 0.5f)));
											var v1370 = v1337;
											if (v1369 < 1f) {
												stack[v1337] = v1175;
												v1370 = (v1337 + 1u);
											}
											let v1371 = (v1366 - (v1078 + v1367));
											let v1372 = max(v1371, (v1371 * v1368));
											let v1373 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1358 * (v977 + v1358)) + (v1359 * (v978 + v1359))) + (v1360 * (v979 + v1360)))) + (v981 * v1372)), 0f)))), 0f), 1f);
											let v1374 = (0.5f - v1373);
											let v1375 = ((v1374 * ((v1374 * ((v1374 * ((v1374 * ((v1374 * ((v1374 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1376 = (v1369 * ((v1373 * v1373) * v1375));
											let v1377 = (v1344 + v1376);
											let v1378 = (v1345 + (v1358 * v1376));
											let v1379 = (v1346 + (v1359 * v1376));
											let v1380 = (v1347 + (v1360 * v1376));
											let v1381 = (v1348 + (v1372 * v1376));
											let v1382 = ((v58 * v1376) + (v1357 * v1376));
											let v1383 = (v1350 + v1382);
											let v1384 = (v1351 + (v1358 * v1382));
											let v1385 = (v1352 + (v1359 * v1382));
											let v1386 = (v1353 + (v1360 * v1382));
											let v1387 = (v1354 + (v1372 * v1382));
											if (v1151 == v1116) {
												v1135 = v1370;
												v1136 = v1377;
												v1137 = v1378;
												v1138 = v1379;
												v1139 = v1380;
												v1140 = v1381;
												v1141 = v1383;
												v1142 = v1384;
												v1143 = v1385;
												v1144 = v1386;
												v1145 = v1387;
												break;
											}
											else {
												v1117 = v1177;
												v1118 = v1178;
												v1119 = v1179;
												v1120 = v1180;
												v1121 = v1176;
												v1122 = (v1151 + 1u);
												v1123 = v1181;
												v1124 = v1370;
												v1125 = v1381;
												v1126 = v1380;
												v1127 = v1387;
												v1128 = v1386;
												v1129 = v1385;
												v1130 = v1384;
												v1131 = v1383;
												v1132 = v1377;
												v1133 = v1378;
												v1134 = v1379;
												continue;
											}
										}
										v1103 = ((v1115 * 6u) + 6u);
										v1104 = v1135;
										v1105 = v1140;
										v1106 = v1139;
										v1107 = v1145;
										v1108 = v1144;
										v1109 = v1143;
										v1110 = v1142;
										v1111 = v1141;
										v1112 = v1136;
										v1113 = v1137;
										v1114 = v1138;
									}
									let v1388 = (v1103 - v1096);
									var v1389 = v1105;
									var v1390 = v1106;
									var v1391 = v1107;
									var v1392 = v1108;
									var v1393 = v1109;
									var v1394 = v1110;
									var v1395 = v1111;
									var v1396 = v1112;
									var v1397 = v1113;
									var v1398 = v1114;
									if (v1104 != 0u) {
										let v1399 = (v970 == 1u);
										var v1400 = 0u;
										var v1401 = v1105;
										var v1402 = v1106;
										var v1403 = v1107;
										var v1404 = v1108;
										var v1405 = v1109;
										var v1406 = v1110;
										var v1407 = v1111;
										var v1408 = v1112;
										var v1409 = v1113;
										var v1410 = v1114;
										var v1411 = f32();
										var v1412 = f32();
										var v1413 = f32();
										var v1414 = f32();
										var v1415 = f32();
										var v1416 = f32();
										var v1417 = f32();
										var v1418 = f32();
										var v1419 = f32();
										var v1420 = f32();
										loop {
											let v1421 = v1400;
											let v1422 = v1401;
											let v1423 = v1402;
											let v1424 = v1403;
											let v1425 = v1404;
											let v1426 = v1405;
											let v1427 = v1406;
											let v1428 = v1407;
											let v1429 = v1408;
											let v1430 = v1409;
											let v1431 = v1410;
											let v1432 = stack[v1421];
											let v1433 = v51 + v1432;
											let v1434 = pressure_point_[v1433];
											let v1435 = bitcast<f32>(v1434.w);
											let v1436 = (bitcast<f32>(v1434.x) - v54);
											let v1437 = (bitcast<f32>(v1434.y) - v55);
											let v1438 = (bitcast<f32>(v1434.z) - v56);
											let v1439 = v949 + v1432;
											let v1440 = nearest_walls_[v1439];
											let v1441 = bitcast<f32>(v1440.x);
											let v1442 = bitcast<f32>(v1440.y);
											let v1443 = bitcast<f32>(v1440.z);
											let v1444 = bitcast<f32>(v1440.w);
											let v1445 = v950 + v1432;
											let v1446 = nearest_walls_[v1445];
											let v1447 = bitcast<f32>(v1446.x);
											let v1448 = bitcast<f32>(v1446.y);
											let v1449 = bitcast<f32>(v1446.z);
											let v1450 = bitcast<f32>(v1446.w);
											let v1451 = (((v1072 * v1441) + (v1074 * v1442)) + (v1076 * v1443));
											var v1452 = v1451;
											if v1093 {
												v1452 = max(v1451, select((-1f), 1f, (((((v1441 * v1441) + (v1442 * v1442)) + (v1443 * v1443)) + (-1.01f)) > 0f)));
											}
											let v1453 = (v1444 - (v1078 + (((v1072 * v1436) + (v1074 * v1437)) + (v1076 * v1438))));
											let v1454 = (((v1072 * v1447) + (v1074 * v1448)) + (v1076 * v1449));
											var v1455 = v1454;
											if v1093 {
												v1455 = max(v1454, select((-1f), 1f, (((((v1447 * v1447) + (v1448 * v1448)) + (v1449 * v1449)) + (-1.01f)) > 0f)));
											}
											let v1456 = max(v1452, v1455);
											let v1457 = select(0f, 1f, ((v1456 + (-0.48f)) > 0f));
											let v1458 = (v1453 + (((v1450 - v1444) * select(0f, 1f, (v1456 > v1452))) * v1457));
											let v1459 = max(v1458, (v1457 * v1458));
											var v1460 = v1431;
											var v1461 = v1430;
											var v1462 = v1429;
											var v1463 = v1428;
											var v1464 = v1427;
											var v1465 = v1426;
											var v1466 = v1425;
											var v1467 = v1424;
											var v1468 = v1423;
											var v1469 = v1422;
											var v1470 = 0f;
											if v1399 {
												let v1471 = (min(max(((v1452 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1459 > v1453)));
												var v1472 = v1422;
												var v1473 = v1423;
												var v1474 = v1424;
												var v1475 = v1425;
												var v1476 = v1426;
												var v1477 = v1427;
												var v1478 = v1428;
												var v1479 = v1429;
												var v1480 = v1430;
												var v1481 = v1431;
												if (v1471 > 0f) {
													let v1482 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1436 * (v977 + v1436)) + (v1437 * (v978 + v1437))) + (v1438 * (v979 + v1438)))) + (v981 * v1453)), 0f)))), 0f), 1f);
													let v1483 = (0.5f - v1482);
													let v1484 = ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1485 = (((v1482 * v1482) * v1484) * v1471);
													let v1486 = ((v58 * v1485) + (v1435 * v1485));
													v1472 = (v1422 + (v1453 * v1485));
													v1473 = (v1423 + (v1438 * v1485));
													v1474 = (v1424 + (v1453 * v1486));
													v1475 = (v1425 + (v1438 * v1486));
													v1476 = (v1426 + (v1437 * v1486));
													v1477 = (v1427 + (v1436 * v1486));
													v1478 = (v1428 + v1486);
													v1479 = (v1429 + v1485);
													v1480 = (v1430 + (v1436 * v1485));
													v1481 = (v1431 + (v1437 * v1485));
												}
												v1460 = v1481;
												v1461 = v1480;
												v1462 = v1479;
												v1463 = v1478;
												v1464 = v1477;
												v1465 = v1476;
												v1466 = v1475;
												v1467 = v1474;
												v1468 = v1473;
												v1469 = v1472;
												v1470 = v1471;
											}
											let v1487 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1436 * (v977 + v1436)) + (v1437 * (v978 + v1437))) + (v1438 * (v979 + v1438)))) + (v981 * v1459)), 0f)))), 0f), 1f);
											let v1488 = (0.5f - v1487);
											let v1489 = ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1490 = (((v1487 * v1487) * v1489) * (1f - v1470));
											let v1491 = (v1462 + v1490);
											let v1492 = (v1461 + (v1436 * v1490));
											let v1493 = (v1460 + (v1437 * v1490));
											let v1494 = (v1468 + (v1438 * v1490));
											let v1495 = (v1469 + (v1459 * v1490));
											let v1496 = ((v58 * v1490) + (v1435 * v1490));
											let v1497 = (v1463 + v1496);
											let v1498 = (v1464 + (v1436 * v1496));
											let v1499 = (v1465 + (v1437 * v1496));
											let v1500 = (v1466 + (v1438 * v1496));
											let v1501 = (v1467 + (v1459 * v1496));
											let v1502 = (v1421 + 1u);
											if (v1502 == v1104) {
												v1411 = v1491;
												v1412 = v1492;
												v1413 = v1493;
												v1414 = v1494;
												v1415 = v1495;
												v1416 = v1497;
												v1417 = v1498;
												v1418 = v1499;
												v1419 = v1500;
												v1420 = v1501;
												break;
											}
											else {
												v1400 = v1502;
												v1401 = v1495;
												v1402 = v1494;
												v1403 = v1501;
												v1404 = v1500;
												v1405 = v1499;
												v1406 = v1498;
												v1407 = v1497;
												v1408 = v1491;
												v1409 = v1492;
												v1410 = v1493;
												continue;
											}
										}
										v1389 = v1415;
										v1390 = v1414;
										v1391 = v1420;
										v1392 = v1419;
										v1393 = v1418;
										v1394 = v1417;
										v1395 = v1416;
										v1396 = v1411;
										v1397 = v1412;
										v1398 = v1413;
									}
									v1079 = v1388;
									v1080 = v1389;
									v1081 = v1390;
									v1082 = v1391;
									v1083 = v1392;
									v1084 = v1393;
									v1085 = v1394;
									v1086 = v1395;
									v1087 = v1396;
									v1088 = v1397;
									v1089 = v1398;
									v1090 = false;
								}
								var v1503 = v1079;
								var v1504 = v1080;
								var v1505 = v1081;
								var v1506 = v1082;
								var v1507 = v1083;
								var v1508 = v1084;
								var v1509 = v1085;
								var v1510 = v1086;
								var v1511 = v1087;
								var v1512 = v1088;
								var v1513 = v1089;
								if v1090 {
									let v1514 = neighbor_count_[v38];
									let v1515 = select((v1514 & 1073741823u), 0u, (v1514 == 4294967295u));
									let v1516 = neighbors_[v84 * 4u];
									let v1517 = neighbors_[v84 * 4u + 1u];
									let v1518 = neighbors_[v84 * 4u + 2u];
									let v1519 = neighbors_[v84 * 4u + 3u];
									var v1520 = 0u;
									if v90 {
										let v1521 = neighbors_[v947];
										v1520 = v1521;
									}
									var v1522 = 0u;
									var v1523 = 0f;
									var v1524 = 0f;
									var v1525 = 0f;
									var v1526 = 0f;
									var v1527 = 0f;
									var v1528 = 0f;
									var v1529 = 0f;
									var v1530 = 0f;
									var v1531 = 0f;
									var v1532 = 0f;
									if (v1515 != 0u) {
										let v1533 = ((v1515 + 4294967295u) / 6u);
										let v1534 = (v1533 + 1u);
										var v1535 = v1516;
										var v1536 = v1517;
										var v1537 = v1518;
										var v1538 = v1519;
										var v1539 = 0u;
										var v1540 = 1u;
										var v1541 = v1520;
										var v1542 = 0f;
										var v1543 = 0f;
										var v1544 = 0f;
										var v1545 = 0f;
										var v1546 = 0f;
										var v1547 = 0f;
										var v1548 = 0f;
										var v1549 = 0f;
										var v1550 = 0f;
										var v1551 = 0f;
										var v1552 = f32();
										var v1553 = f32();
										var v1554 = f32();
										var v1555 = f32();
										var v1556 = f32();
										var v1557 = f32();
										var v1558 = f32();
										var v1559 = f32();
										var v1560 = f32();
										var v1561 = f32();
										loop {
											let v1562 = v1535;
											let v1563 = v1536;
											let v1564 = v1537;
											let v1565 = v1538;
											let v1566 = v1539;
											let v1567 = v1540;
											let v1568 = v1541;
											let v1569 = v1542;
											let v1570 = v1543;
											let v1571 = v1544;
											let v1572 = v1545;
											let v1573 = v1546;
											let v1574 = v1547;
											let v1575 = v1548;
											let v1576 = v1549;
											let v1577 = v1550;
											let v1578 = v1551;
											let v1579 = (v1562 & 2097151u);
											let v1580 = (rotate_in(v1563, v1562, 11u) & 2097151u);
											let v1581 = (v1563 >> 10u);
											let v1582 = (v1564 & 2097151u);
											let v1583 = (rotate_in(v1565, v1564, 11u) & 2097151u);
											let v1584 = (v1565 >> 10u);
											var v1585 = v1579;
											var v1586 = v1580;
											var v1587 = v1581;
											var v1588 = v1582;
											var v1589 = v1583;
											var v1590 = v1584;
											if (v1568 != 0u) {
												v1585 = (((v1568 << 21u) & 31457280u) | v1579);
												v1586 = (((v1568 << 17u) & 31457280u) | v1580);
												v1587 = (((v1568 << 13u) & 31457280u) | v1581);
												v1588 = (((v1568 << 9u) & 31457280u) | v1582);
												v1589 = (((v1568 << 5u) & 31457280u) | v1583);
												v1590 = (((v1568 << 1u) & 31457280u) | v1584);
											}
											let v1591 = (v1566 + 6u);
											var v1592 = v1562;
											var v1593 = v1563;
											var v1594 = v1564;
											var v1595 = v1565;
											var v1596 = v1568;
											if (v1591 < v1515) {
												let v1597 = v84 + (v1567 * v89);
												let v1598 = neighbors_[v1597 * 4u];
												let v1599 = neighbors_[v1597 * 4u + 1u];
												let v1600 = neighbors_[v1597 * 4u + 2u];
												let v1601 = neighbors_[v1597 * 4u + 3u];
												var v1602 = 0u;
												if v90 {
													let v1603 = v952 + ((v1567 + v948) * v89);
													let v1604 = neighbors_[v1603];
													v1602 = v1604;
												}
												v1592 = v1598;
												v1593 = v1599;
												v1594 = v1600;
												v1595 = v1601;
												v1596 = v1602;
											}
											let v1605 = v51 + v1585;
											let v1606 = pressure_point_[v1605];
											let v1607 = (bitcast<f32>(v1606.x) - v54);
											let v1608 = (bitcast<f32>(v1606.y) - v55);
											let v1609 = (bitcast<f32>(v1606.z) - v56);
											let v1610 = min(max((1f - (v943 * sqrt(max((v976 + (((v1607 * (v977 + v1607)) + (v1608 * (v978 + v1608))) + (v1609 * (v979 + v1609)))), 0f)))), 0f), 1f);
											let v1611 = (0.5f - v1610);
											let v1612 = ((v1611 * ((v1611 * ((v1611 * ((v1611 * ((v1611 * ((v1611 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1613 = ((v1610 * v1610) * v1612);
											let v1614 = ((v58 * v1613) + (bitcast<f32>(v1606.w) * v1613));
											let v1615 = v51 + v1586;
											let v1616 = pressure_point_[v1615];
											let v1617 = (bitcast<f32>(v1616.x) - v54);
											let v1618 = (bitcast<f32>(v1616.y) - v55);
											let v1619 = (bitcast<f32>(v1616.z) - v56);
											let v1620 = min(max((1f - (v943 * sqrt(max((v976 + (((v1617 * (v977 + v1617)) + (v1618 * (v978 + v1618))) + (v1619 * (v979 + v1619)))), 0f)))), 0f), 1f);
											let v1621 = (0.5f - v1620);
											let v1622 = ((v1621 * ((v1621 * ((v1621 * ((v1621 * ((v1621 * ((v1621 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1623 = ((v1620 * v1620) * v1622);
											let v1624 = ((v58 * v1623) + (bitcast<f32>(v1616.w) * v1623));
											let v1625 = v51 + v1587;
											let v1626 = pressure_point_[v1625];
											let v1627 = (bitcast<f32>(v1626.x) - v54);
											let v1628 = (bitcast<f32>(v1626.y) - v55);
											let v1629 = (bitcast<f32>(v1626.z) - v56);
											let v1630 = min(max((1f - (v943 * sqrt(max((v976 + (((v1627 * (v977 + v1627)) + (v1628 * (v978 + v1628))) + (v1629 * (v979 + v1629)))), 0f)))), 0f), 1f);
											let v1631 = (0.5f - v1630);
											let v1632 = ((v1631 * ((v1631 * ((v1631 * ((v1631 * ((v1631 * ((v1631 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1633 = ((v1630 * v1630) * v1632);
											let v1634 = ((v58 * v1633) + (bitcast<f32>(v1626.w) * v1633));
											let v1635 = v51 + v1588;
											let v1636 = pressure_point_[v1635];
											let v1637 = (bitcast<f32>(v1636.x) - v54);
											let v1638 = (bitcast<f32>(v1636.y) - v55);
											let v1639 = (bitcast<f32>(v1636.z) - v56);
											let v1640 = min(max((1f - (v943 * sqrt(max((v976 + (((v1637 * (v977 + v1637)) + (v1638 * (v978 + v1638))) + (v1639 * (v979 + v1639)))), 0f)))), 0f), 1f);
											let v1641 = (0.5f - v1640);
											let v1642 = ((v1641 * ((v1641 * ((v1641 * ((v1641 * ((v1641 * ((v1641 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1643 = ((v1640 * v1640) * v1642);
											let v1644 = ((v58 * v1643) + (bitcast<f32>(v1636.w) * v1643));
											let v1645 = v51 + v1589;
											let v1646 = pressure_point_[v1645];
											let v1647 = (bitcast<f32>(v1646.x) - v54);
											let v1648 = (bitcast<f32>(v1646.y) - v55);
											let v1649 = (bitcast<f32>(v1646.z) - v56);
											let v1650 = min(max((1f - (v943 * sqrt(max((v976 + (((v1647 * (v977 + v1647)) + (v1648 * (v978 + v1648))) + (v1649 * (v979 + v1649)))), 0f)))), 0f), 1f);
											let v1651 = (0.5f - v1650);
											let v1652 = ((v1651 * ((v1651 * ((v1651 * ((v1651 * ((v1651 * ((v1651 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1653 = ((v1650 * v1650) * v1652);
											let v1654 = ((v58 * v1653) + (bitcast<f32>(v1646.w) * v1653));
											let v1655 = v51 + v1590;
											let v1656 = pressure_point_[v1655];
											let v1657 = (bitcast<f32>(v1656.x) - v54);
											let v1658 = (bitcast<f32>(v1656.y) - v55);
											let v1659 = (bitcast<f32>(v1656.z) - v56);
											let v1660 = min(max((1f - (v943 * sqrt(max((v976 + (((v1657 * (v977 + v1657)) + (v1658 * (v978 + v1658))) + (v1659 * (v979 + v1659)))), 0f)))), 0f), 1f);
											let v1661 = (0.5f - v1660);
											let v1662 = ((v1661 * ((v1661 * ((v1661 * ((v1661 * ((v1661 * ((v1661 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1663 = ((v1660 * v1660) * v1662);
											let v1664 = ((((((v1576 + v1613) + v1623) + v1633) + v1643) + v1653) + v1663);
											let v1665 = ((((((v1577 + (v1607 * v1613)) + (v1617 * v1623)) + (v1627 * v1633)) + (v1637 * v1643)) + (v1647 * v1653)) + (v1657 * v1663));
											let v1666 = ((((((v1578 + (v1608 * v1613)) + (v1618 * v1623)) + (v1628 * v1633)) + (v1638 * v1643)) + (v1648 * v1653)) + (v1658 * v1663));
											let v1667 = ((((((v1570 + (v1609 * v1613)) + (v1619 * v1623)) + (v1629 * v1633)) + (v1639 * v1643)) + (v1649 * v1653)) + (v1659 * v1663));
											let v1668 = ((((((v1569 + (v1613 * 0f)) + (v1623 * 0f)) + (v1633 * 0f)) + (v1643 * 0f)) + (v1653 * 0f)) + (v1663 * 0f));
											let v1669 = ((v58 * v1663) + (bitcast<f32>(v1656.w) * v1663));
											let v1670 = ((((((v1575 + v1614) + v1624) + v1634) + v1644) + v1654) + v1669);
											let v1671 = ((((((v1574 + (v1607 * v1614)) + (v1617 * v1624)) + (v1627 * v1634)) + (v1637 * v1644)) + (v1647 * v1654)) + (v1657 * v1669));
											let v1672 = ((((((v1573 + (v1608 * v1614)) + (v1618 * v1624)) + (v1628 * v1634)) + (v1638 * v1644)) + (v1648 * v1654)) + (v1658 * v1669));
											let v1673 = ((((((v1572 + (v1609 * v1614)) + (v1619 * v1624)) + (v1629 * v1634)) + (v1639 * v1644)) + (v1649 * v1654)) + (v1659 * v1669));
											let v1674 = ((((((v1571 + (v1614 * 0f)) + (v1624 * 0f)) + (v1634 * 0f)) + (v1644 * 0f)) + (v1654 * 0f)) + (v1669 * 0f));
											if (v1567 == v1534) {
												v1552 = v1664;
												v1553 = v1665;
												v1554 = v1666;
												v1555 = v1667;
												v1556 = v1668;
												v1557 = v1670;
												v1558 = v1671;
												v1559 = v1672;
												v1560 = v1673;
												v1561 = v1674;
												break;
											}
											else {
												v1535 = v1592;
												v1536 = v1593;
												v1537 = v1594;
												v1538 = v1595;
												v1539 = v1591;
												v1540 = (v1567 + 1u);
												v1541 = v1596;
												v1542 = v1668;
												v1543 = v1667;
												v1544 = v1674;
												v1545 = v1673;
												v1546 = v1672;
												v1547 = v1671;
												v1548 = v1670;
												v1549 = v1664;
												v1550 = v1665;
												v1551 = v1666;
												continue;
											}
										}
										v1522 = ((v1533 * 6u) + 6u);
										v1523 = v1556;
										v1524 = v1555;
										v1525 = v1561;
										v1526 = v1560;
										v1527 = v1559;
										v1528 = v1558;
										v1529 = v1557;
										v1530 = v1552;
										v1531 = v1553;
										v1532 = v1554;
									}
									v1503 = (v1522 - v1515);
									v1504 = v1523;
									v1505 = v1524;
									v1506 = v1525;
									v1507 = v1526;
									v1508 = v1527;
									v1509 = v1528;
									v1510 = v1529;
									v1511 = v1530;
									v1512 = v1531;
									v1513 = v1532;
								}
								let v1675 = max((1f - (sqrt(v976) / v942)), 0f);
								let v1676 = (0.5f - v1675);
								let v1677 = ((v1676 * ((v1676 * ((v1676 * ((v1676 * ((v1676 * ((v1676 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1678 = (((v1675 * v1675) * v1677) * (v930 * (1f - f32(v1503))));
								let v1679 = (v1510 + (v951 * v1678));
								let v1680 = (v971 + (v975 * v1509));
								let v1681 = (v969 + (v975 * v1508));
								let v1682 = (v968 + (v975 * v1507));
								if v974 {
									let v1683 = (v975 * 2f);
									var v1684 = v970;
									loop {
										let v1685 = v1684;
										let v1686 = countTrailingZeros(v1685);
										let v1687 = v1686 * 2u;
										let v1688 = stack[v1687 * 4u + 103u];
										let v1689 = bitcast<f32>(v1688);
										let v1690 = stack[v1687 * 4u + 104u];
										let v1691 = bitcast<f32>(v1690);
										let v1692 = stack[v1687 * 4u + 105u];
										let v1693 = bitcast<f32>(v1692);
										let v1694 = stack[v1687 * 4u + 106u];
										let v1695 = (v1683 * (select(0f, v1506, (v1686 == v980)) + ((((v1509 * v1689) + (v1508 * v1691)) + (v1507 * v1693)) + (v1679 * max(bitcast<f32>(v1694), 0f)))));
										let v1696 = local0[v1686 + 3u];
										local0[v1686 + 3u] = bitcast<u32>((bitcast<f32>(v1696) + v1695));
										let v1697 = (1u << v1686);
										if (v1697 != v970) {
											var v1698 = (v1697 ^ v970);
											loop {
												let v1699 = v1698;
												let v1700 = countTrailingZeros(v1699);
												let v1701 = v1700 * 2u;
												let v1702 = stack[v1701 * 4u + 103u];
												let v1703 = stack[v1701 * 4u + 104u];
												let v1704 = stack[v1701 * 4u + 105u];
												let v1705 = local0[v1700 + 3u];
												local0[v1700 + 3u] = bitcast<u32>((bitcast<f32>(v1705) + (v1695 * max((-(((v1689 * bitcast<f32>(v1702)) + (v1691 * bitcast<f32>(v1703))) + (v1693 * bitcast<f32>(v1704)))), 0f))));
												let v1706 = ((v1699 + 4294967295u) & v1699);
												if (v1706 == 0u) {
													break;
												}
												else {
													v1698 = v1706;
													continue;
												}
											}
										}
										let v1707 = ((v1685 + 4294967295u) & v1685);
										if (v1707 == 0u) {
											break;
										}
										else {
											v1684 = v1707;
											continue;
										}
									}
								}
								let v1708 = (v1511 + v1678);
								let v1709 = (v972 + (v975 * v1512));
								let v1710 = (v967 + (v975 * v1513));
								let v1711 = (v966 + (v975 * v1505));
								if v974 {
									let v1712 = (v975 * 2f);
									var v1713 = v970;
									loop {
										let v1714 = v1713;
										let v1715 = countTrailingZeros(v1714);
										let v1716 = v1715 * 2u;
										let v1717 = stack[v1716 * 4u + 103u];
										let v1718 = bitcast<f32>(v1717);
										let v1719 = stack[v1716 * 4u + 104u];
										let v1720 = bitcast<f32>(v1719);
										let v1721 = stack[v1716 * 4u + 105u];
										let v1722 = bitcast<f32>(v1721);
										let v1723 = stack[v1716 * 4u + 106u];
										let v1724 = (v1712 * (select(0f, v1504, (v1715 == v980)) + ((((v1512 * v1718) + (v1513 * v1720)) + (v1505 * v1722)) + (v1708 * max(bitcast<f32>(v1723), 0f)))));
										let v1725 = local1[v1715 + 3u];
										local1[v1715 + 3u] = bitcast<u32>((bitcast<f32>(v1725) + v1724));
										let v1726 = (1u << v1715);
										if (v1726 != v970) {
											var v1727 = (v1726 ^ v970);
											loop {
												let v1728 = v1727;
												let v1729 = countTrailingZeros(v1728);
												let v1730 = v1729 * 2u;
												let v1731 = stack[v1730 * 4u + 103u];
												let v1732 = stack[v1730 * 4u + 104u];
												let v1733 = stack[v1730 * 4u + 105u];
												let v1734 = local1[v1729 + 3u];
												local1[v1729 + 3u] = bitcast<u32>((bitcast<f32>(v1734) + (v1724 * max((-(((v1718 * bitcast<f32>(v1731)) + (v1720 * bitcast<f32>(v1732))) + (v1722 * bitcast<f32>(v1733)))), 0f))));
												let v1735 = ((v1728 + 4294967295u) & v1728);
												if (v1735 == 0u) {
													break;
												}
												else {
													v1727 = v1735;
													continue;
												}
											}
										}
										let v1736 = ((v1714 + 4294967295u) & v1714);
										if (v1736 == 0u) {
											break;
										}
										else {
											v1713 = v1736;
											continue;
										}
									}
								}
								v1064 = v1680;
								v1065 = v1709;
								v1066 = v1681;
								v1067 = v1682;
								v1068 = v1710;
								v1069 = v1711;
							}
							let v1737 = (v970 + 1u);
							if ((v1737 >> v629) != 0u) {
								v960 = v1064;
								v961 = v1065;
								v962 = v1066;
								v963 = v1067;
								v964 = v1068;
								v965 = v1069;
								break;
							}
							else {
								v953 = v1069;
								v954 = v1068;
								v955 = v1067;
								v956 = v1066;
								v957 = v1737;
								v958 = v1064;
								v959 = v1065;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v962);
						local0[2u] = bitcast<u32>(v963);
						local1[1u] = bitcast<u32>(v964);
						local1[2u] = bitcast<u32>(v965);
						v934 = v960;
						v935 = v961;
						v936 = v962;
						v937 = v963;
						v938 = v964;
						v939 = v965;
					}
					local0[0u] = bitcast<u32>(v934);
					local1[0u] = bitcast<u32>(v935);
					let v1738 = ((-v628) - (v619 * v934));
					let v1739 = ((-v627) - (v619 * v936));
					let v1740 = ((-v626) - (v619 * v937));
					let v1741 = (v625 + (v619 * v935));
					let v1742 = (v624 + (v619 * v938));
					let v1743 = (v623 + (v619 * v939));
					var v1744 = v1740;
					var v1745 = v1739;
					var v1746 = v1738;
					var v1747 = v1743;
					var v1748 = v1742;
					var v1749 = v1741;
					if v933 {
						var v1750 = 0u;
						var v1751 = v1740;
						var v1752 = v1739;
						var v1753 = v1738;
						var v1754 = v1743;
						var v1755 = v1742;
						var v1756 = v1741;
						var v1757 = f32();
						var v1758 = f32();
						var v1759 = f32();
						var v1760 = f32();
						var v1761 = f32();
						var v1762 = f32();
						loop {
							let v1763 = v1750;
							let v1764 = v1751;
							let v1765 = v1752;
							let v1766 = v1753;
							let v1767 = v1754;
							let v1768 = v1755;
							let v1769 = v1756;
							let v1770 = v1763 * 2u;
							let v1771 = stack[v1770 * 4u + 103u];
							let v1772 = bitcast<f32>(v1771);
							let v1773 = stack[v1770 * 4u + 104u];
							let v1774 = bitcast<f32>(v1773);
							let v1775 = stack[v1770 * 4u + 105u];
							let v1776 = bitcast<f32>(v1775);
							let v1777 = local0[v1763 + 3u];
							let v1778 = (v619 * bitcast<f32>(v1777));
							let v1779 = (v1766 + (v1772 * v1778));
							let v1780 = (v1765 + (v1774 * v1778));
							let v1781 = (v1764 + (v1776 * v1778));
							let v1782 = local1[v1763 + 3u];
							let v1783 = (v619 * bitcast<f32>(v1782));
							let v1784 = (v1769 - (v1772 * v1783));
							let v1785 = (v1768 - (v1774 * v1783));
							let v1786 = (v1767 - (v1776 * v1783));
							let v1787 = (v1763 + 1u);
							if (v1787 == v629) {
								v1757 = v1779;
								v1758 = v1780;
								v1759 = v1781;
								v1760 = v1784;
								v1761 = v1785;
								v1762 = v1786;
								break;
							}
							else {
								v1750 = v1787;
								v1751 = v1781;
								v1752 = v1780;
								v1753 = v1779;
								v1754 = v1786;
								v1755 = v1785;
								v1756 = v1784;
								continue;
							}
						}
						v1744 = v1759;
						v1745 = v1758;
						v1746 = v1757;
						v1747 = v1762;
						v1748 = v1761;
						v1749 = v1760;
					}
					let v1788 = (v58 * 2f);
					let v1789 = ((v1788 * v1749) + v1746);
					let v1790 = ((v1788 * v1748) + v1745);
					let v1791 = ((v1788 * v1747) + v1744);
					var v1792 = f32();
					var v1793 = true;
					if (!(v295 > 0f)) {
						let v1794 = (1f / v620);
						let v1795 = (((v294 - (sqrt((((v1789 * v1789) + (v1790 * v1790)) + (v1791 * v1791))) * 2f)) - ((v1794 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v294 - (v1794 * ((v47 * 12f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))))), 0f) * 0.11f));
						v1792 = ((min(max((2f - (sqrt((((v1749 * v1749) + (v1748 * v1748)) + (v1747 * v1747))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1795, 0f));
						v1793 = false;
					}
					var v1796 = v1792;
					if v1793 {
						v1796 = (min((0.4f / (sqrt((((v1749 * v1749) + (v1748 * v1748)) + (v1747 * v1747))) + 1e-06f)), 1f) * (-v295));
					}
					let v1797 = (v1796 * 2f);
					let v1798 = (v621 * (v1746 + (v1749 * v1797)));
					let v1799 = (v621 * (v1745 + (v1748 * v1797)));
					let v1800 = (v621 * (v1744 + (v1747 * v1797)));
					var v1801 = v1800;
					var v1802 = v1799;
					var v1803 = v1798;
					if v933 {
						let v1804 = max(v1796, 0f);
						let v1805 = (abs(v58) + 1e-12f);
						let v1806 = max(v294, 0f);
						let v1807 = (v619 * 2f);
						let v1808 = (v1806 + 1e-12f);
						let v1809 = (v1806 * v621);
						let v1810 = signature_[13u].x;
						let v1811 = signature_[15u].x;
						let v1812 = (signature_[14u].z != 0u);
						let v1813 = signature_[21u].x;
						let v1814 = v1813 + v34 * 2u;
						let v1815 = v367 * 2u + v34;
						let v1816 = signature_[14u].x;
						let v1817 = (0.5f / v46);
						let v1818 = (signature_[13u].y == 0u);
						let v1819 = (0.32f / v1817);
						let v1820 = (v1817 * select(1f, 0.5f, v77));
						let v1821 = select(0.5f, 0.6666667f, v77);
						let v1822 = (signature_[13u].z == 0u);
						let v1823 = (v379 + bitcast<f32>(signature_[1u].y));
						let v1824 = bitcast<f32>(signature_[6u].z);
						let v1825 = bitcast<f32>(signature_[6u].w);
						let v1826 = bitcast<f32>(signature_[7u].x);
						let v1827 = bitcast<f32>(signature_[5u].w);
						let v1828 = bitcast<f32>(signature_[6u].x);
						let v1829 = bitcast<f32>(signature_[6u].y);
						let v1830 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1823 * v1827)));
						let v1831 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1823 * v1828)));
						let v1832 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1823 * v1829)));
						let v1833 = (v1827 + ((v1825 * v1832) - (v1826 * v1831)));
						let v1834 = (v1828 + ((v1826 * v1830) - (v1824 * v1832)));
						let v1835 = (v1829 + ((v1824 * v1831) - (v1825 * v1830)));
						let v1836 = (v618 / v46);
						var v1837 = 0u;
						var v1838 = v1800;
						var v1839 = v1799;
						var v1840 = v1798;
						var v1841 = f32();
						var v1842 = f32();
						var v1843 = f32();
						loop {
							let v1844 = v1837;
							let v1845 = v1838;
							let v1846 = v1839;
							let v1847 = v1840;
							let v1848 = v1844 * 2u;
							let v1849 = stack[v1848 * 4u + 103u];
							let v1850 = bitcast<f32>(v1849);
							let v1851 = stack[v1848 * 4u + 104u];
							let v1852 = bitcast<f32>(v1851);
							let v1853 = stack[v1848 * 4u + 105u];
							let v1854 = bitcast<f32>(v1853);
							let v1855 = stack[v1848 * 4u + 106u];
							let v1856 = bitcast<f32>(v1855);
							let v1857 = stack[v1848 * 4u + 107u];
							let v1858 = bitcast<f32>(v1857);
							let v1859 = stack[v1848 * 4u + 108u];
							let v1860 = stack[v1848 * 4u + 109u];
							let v1861 = min(max(((1.25f - ((v1856 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v1862 = ((v1804 * ((((v1789 * v1850) + (v1790 * v1852)) + (v1791 * v1854)) * (v621 * (v1861 * ((v1858 * 0.6666666f) * v1861))))) / v1805);
							let v1863 = (v1847 + (v1850 * v1862));
							let v1864 = (v1846 + (v1852 * v1862));
							let v1865 = (v1845 + (v1854 * v1862));
							let v1866 = ((((v1749 * v1850) + (v1748 * v1852)) + (v1747 * v1854)) * ((v1797 * v1858) * v1861));
							let v1867 = local0[v1844 + 3u];
							let v1868 = ((v621 * ((v619 * bitcast<f32>(v1867)) + v1866)) + v1862);
							let v1869 = (v1859 == 4294967295u);
							let v1870 = (!v1869);
							if v1870 {
								let v1871 = local1[v1844 + 3u];
								let v1872 = ((v1866 / v1808) + (v1807 * bitcast<f32>(v1871)));
								let v1873 = (v1809 * bitcast<f32>(materials_[v66 + 1u].x));
								let v1874 = (v1861 > 0.5f);
								let v1875 = v1810 + v1859 * 27u;
								let v1876 = colliders_[v1875 + 24u];
								let v1877 = bitcast<f32>(v1876.z);
								if (!(v1877 == 0f)) {
									let v1878 = colliders_[v1875 + 25u];
									if (!(bitcast<f32>(v1878.y) > 0f)) {
										let v1879 = (-v1872);
										let v1880 = (v1850 * v1879);
										let v1881 = (v1852 * v1879);
										let v1882 = (v1854 * v1879);
										let v1883 = colliders_[v1875 + 21u];
										let v1884 = colliders_[v1875 + 22u];
										let v1885 = (v54 - bitcast<f32>(v1883.w));
										let v1886 = (v55 - bitcast<f32>(v1884.x));
										let v1887 = (v56 - bitcast<f32>(v1884.y));
										let v1888 = (1f / v1877);
										let v1889 = (v1888 * ((v1882 * v1886) - (v1881 * v1887)));
										let v1890 = (v1888 * ((v1880 * v1887) - (v1882 * v1885)));
										let v1891 = (v1888 * ((v1881 * v1885) - (v1880 * v1886)));
										let v1892 = v1811 * 2u + v1859 * 31u;
										let v1893 = wide_from_float(min(max((v1880 * 16777216f), (-1e+15f)), 1e+15f));
										let v1894 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 16u], i32(v1893.x)));
										let v1895 = (u32((v1894 > (v1893.x ^ 4294967295u))) + vec2u(v1893.y >> 0u, 0u).x);
										if (v1895 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 17u], i32(v1895));
										}
										let v1896 = wide_from_float(min(max((v1881 * 16777216f), (-1e+15f)), 1e+15f));
										let v1897 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 18u], i32(v1896.x)));
										let v1898 = (u32((v1897 > (v1896.x ^ 4294967295u))) + vec2u(v1896.y >> 0u, 0u).x);
										if (v1898 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 19u], i32(v1898));
										}
										let v1899 = wide_from_float(min(max((v1882 * 16777216f), (-1e+15f)), 1e+15f));
										let v1900 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 20u], i32(v1899.x)));
										let v1901 = (u32((v1900 > (v1899.x ^ 4294967295u))) + vec2u(v1899.y >> 0u, 0u).x);
										if (v1901 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 21u], i32(v1901));
										}
										let v1902 = wide_from_float(min(max((v1889 * 16777216f), (-1e+15f)), 1e+15f));
										let v1903 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 22u], i32(v1902.x)));
										let v1904 = (u32((v1903 > (v1902.x ^ 4294967295u))) + vec2u(v1902.y >> 0u, 0u).x);
										if (v1904 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 23u], i32(v1904));
										}
										let v1905 = wide_from_float(min(max((v1890 * 16777216f), (-1e+15f)), 1e+15f));
										let v1906 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 24u], i32(v1905.x)));
										let v1907 = (u32((v1906 > (v1905.x ^ 4294967295u))) + vec2u(v1905.y >> 0u, 0u).x);
										if (v1907 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 25u], i32(v1907));
										}
										let v1908 = wide_from_float(min(max((v1891 * 16777216f), (-1e+15f)), 1e+15f));
										let v1909 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 26u], i32(v1908.x)));
										let v1910 = (u32((v1909 > (v1908.x ^ 4294967295u))) + vec2u(v1908.y >> 0u, 0u).x);
										if (v1910 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 27u], i32(v1910));
										}
										let v1911 = wide_from_float(min(max((v1872 * 16777216f), (-1e+15f)), 1e+15f));
										let v1912 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 28u], i32(v1911.x)));
										let v1913 = (u32((v1912 > (v1911.x ^ 4294967295u))) + vec2u(v1911.y >> 0u, 0u).x);
										if (v1913 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 29u], i32(v1913));
										}
										let v1914 = wide_from_float(min(max(((v1872 * v1873) * 16777216f), (-1e+15f)), 1e+15f));
										let v1915 = u32(atomicAdd(&impulse_sums_[v1892 * 2u + 30u], i32(v1914.x)));
										let v1916 = (u32((v1915 > (v1914.x ^ 4294967295u))) + vec2u(v1914.y >> 0u, 0u).x);
										if (v1916 != 0u) {
											atomicAdd(&impulse_sums_[v1892 * 2u + 31u], i32(v1916));
										}
										if v1874 {
											atomicMax(&impulse_sums_[v1892 * 2u + 54u], i32(bitcast<u32>((1f / max(v1873, 1e-20f)))));
										}
									}
								}
							}
							if (v1812 & (v1859 != 4294967295u)) {
								var v1917 = 0f;
								var v1918 = 0u;
								var v1919 = 0u;
								if v368 {
									let v1920 = nearby_[v1815];
									let v1921 = vec2u(v1920.x, v1920.y).x;
									v1917 = (f32((v1921 >> 16u)) * 1.5259022e-05f);
									v1918 = ((v1921 >> 4u) & 4095u);
									v1919 = v1814;
								}
								let v1922 = (v1850 * v1868);
								let v1923 = (v1852 * v1868);
								let v1924 = (v1854 * v1868);
								let v1925 = bitcast<f32>(materials_[v66 + 1u].x);
								if (!(v1917 == 0f)) {
									let v1926 = contacts_[v1919 + 1u];
									if (v1926.w == ((v1860 << 12u) | v1859)) {
										let v1927 = (v1859 & 4095u);
										let v1928 = (v1925 * (-v1917));
										let v1929 = (v1922 * v1928);
										let v1930 = (v1923 * v1928);
										let v1931 = (v1924 * v1928);
										let v1932 = v1810 + v1927 * 27u;
										let v1933 = colliders_[v1932 + 24u];
										let v1934 = bitcast<f32>(v1933.z);
										if (!(v1934 == 0f)) {
											if (!(((v1931 * v1931) + ((v1929 * v1929) + (v1930 * v1930))) == 0f)) {
												let v1935 = colliders_[v1932 + 21u];
												let v1936 = colliders_[v1932 + 22u];
												let v1937 = (v54 - bitcast<f32>(v1935.w));
												let v1938 = (v55 - bitcast<f32>(v1936.x));
												let v1939 = (v56 - bitcast<f32>(v1936.y));
												let v1940 = (1f / v1934);
												let v1941 = (v1940 * ((v1930 * v1939) - (v1931 * v1938)));
												let v1942 = (v1940 * ((v1931 * v1937) - (v1929 * v1939)));
												let v1943 = (v1940 * ((v1929 * v1938) - (v1930 * v1937)));
												let v1944 = v1811 * 2u + v1927 * 31u;
												let v1945 = wide_from_float(min(max((v1929 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1946 = u32(atomicAdd(&impulse_sums_[v1944 * 2u], i32(v1945.x)));
												let v1947 = (u32((v1946 > (v1945.x ^ 4294967295u))) + vec2u(v1945.y >> 0u, 0u).x);
												if (v1947 != 0u) {
													atomicAdd(&impulse_sums_[v1944 * 2u + 1u], i32(v1947));
												}
												let v1948 = wide_from_float(min(max((v1930 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1949 = u32(atomicAdd(&impulse_sums_[v1944 * 2u + 2u], i32(v1948.x)));
												let v1950 = (u32((v1949 > (v1948.x ^ 4294967295u))) + vec2u(v1948.y >> 0u, 0u).x);
												if (v1950 != 0u) {
													atomicAdd(&impulse_sums_[v1944 * 2u + 3u], i32(v1950));
												}
												let v1951 = wide_from_float(min(max((v1931 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1952 = u32(atomicAdd(&impulse_sums_[v1944 * 2u + 4u], i32(v1951.x)));
												let v1953 = (u32((v1952 > (v1951.x ^ 4294967295u))) + vec2u(v1951.y >> 0u, 0u).x);
												if (v1953 != 0u) {
													atomicAdd(&impulse_sums_[v1944 * 2u + 5u], i32(v1953));
												}
												let v1954 = wide_from_float(min(max((v1941 * 16777216f), (-1e+15f)), 1e+15f));
												let v1955 = u32(atomicAdd(&impulse_sums_[v1944 * 2u + 6u], i32(v1954.x)));
												let v1956 = (u32((v1955 > (v1954.x ^ 4294967295u))) + vec2u(v1954.y >> 0u, 0u).x);
												if (v1956 != 0u) {
													atomicAdd(&impulse_sums_[v1944 * 2u + 7u], i32(v1956));
												}
												let v1957 = wide_from_float(min(max((v1942 * 16777216f), (-1e+15f)), 1e+15f));
												let v1958 = u32(atomicAdd(&impulse_sums_[v1944 * 2u + 8u], i32(v1957.x)));
												let v1959 = (u32((v1958 > (v1957.x ^ 4294967295u))) + vec2u(v1957.y >> 0u, 0u).x);
												if (v1959 != 0u) {
													atomicAdd(&impulse_sums_[v1944 * 2u + 9u], i32(v1959));
												}
												let v1960 = wide_from_float(min(max((v1943 * 16777216f), (-1e+15f)), 1e+15f));
												let v1961 = u32(atomicAdd(&impulse_sums_[v1944 * 2u + 10u], i32(v1960.x)));
												let v1962 = (u32((v1961 > (v1960.x ^ 4294967295u))) + vec2u(v1960.y >> 0u, 0u).x);
												if (v1962 != 0u) {
													atomicAdd(&impulse_sums_[v1944 * 2u + 11u], i32(v1962));
												}
											}
										}
										let v1963 = (v1922 * v1917);
										let v1964 = (v1923 * v1917);
										let v1965 = (v1924 * v1917);
										let v1966 = ((v1965 * v1965) + ((v1963 * v1963) + (v1964 * v1964)));
										if (!(v1966 == 0f)) {
											let v1967 = (v1963 * v1925);
											let v1968 = (v1964 * v1925);
											let v1969 = (v1965 * v1925);
											let v1970 = v1810 + v1918 * 27u;
											let v1971 = colliders_[v1970 + 24u];
											let v1972 = bitcast<f32>(v1971.z);
											if (!(v1972 == 0f)) {
												if (!(((v1969 * v1969) + ((v1967 * v1967) + (v1968 * v1968))) == 0f)) {
													let v1973 = colliders_[v1970 + 21u];
													let v1974 = colliders_[v1970 + 22u];
													let v1975 = (v54 - bitcast<f32>(v1973.w));
													let v1976 = (v55 - bitcast<f32>(v1974.x));
													let v1977 = (v56 - bitcast<f32>(v1974.y));
													let v1978 = (1f / v1972);
													let v1979 = (v1978 * ((v1968 * v1977) - (v1969 * v1976)));
													let v1980 = (v1978 * ((v1969 * v1975) - (v1967 * v1977)));
													let v1981 = (v1978 * ((v1967 * v1976) - (v1968 * v1975)));
													let v1982 = v1811 * 2u + v1918 * 31u;
													let v1983 = wide_from_float(min(max((v1967 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1984 = u32(atomicAdd(&impulse_sums_[v1982 * 2u], i32(v1983.x)));
													let v1985 = (u32((v1984 > (v1983.x ^ 4294967295u))) + vec2u(v1983.y >> 0u, 0u).x);
													if (v1985 != 0u) {
														atomicAdd(&impulse_sums_[v1982 * 2u + 1u], i32(v1985));
													}
													let v1986 = wide_from_float(min(max((v1968 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1987 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 2u], i32(v1986.x)));
													let v1988 = (u32((v1987 > (v1986.x ^ 4294967295u))) + vec2u(v1986.y >> 0u, 0u).x);
													if (v1988 != 0u) {
														atomicAdd(&impulse_sums_[v1982 * 2u + 3u], i32(v1988));
													}
													let v1989 = wide_from_float(min(max((v1969 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1990 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 4u], i32(v1989.x)));
													let v1991 = (u32((v1990 > (v1989.x ^ 4294967295u))) + vec2u(v1989.y >> 0u, 0u).x);
													if (v1991 != 0u) {
														atomicAdd(&impulse_sums_[v1982 * 2u + 5u], i32(v1991));
													}
													let v1992 = wide_from_float(min(max((v1979 * 16777216f), (-1e+15f)), 1e+15f));
													let v1993 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 6u], i32(v1992.x)));
													let v1994 = (u32((v1993 > (v1992.x ^ 4294967295u))) + vec2u(v1992.y >> 0u, 0u).x);
													if (v1994 != 0u) {
														atomicAdd(&impulse_sums_[v1982 * 2u + 7u], i32(v1994));
													}
													let v1995 = wide_from_float(min(max((v1980 * 16777216f), (-1e+15f)), 1e+15f));
													let v1996 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 8u], i32(v1995.x)));
													let v1997 = (u32((v1996 > (v1995.x ^ 4294967295u))) + vec2u(v1995.y >> 0u, 0u).x);
													if (v1997 != 0u) {
														atomicAdd(&impulse_sums_[v1982 * 2u + 9u], i32(v1997));
													}
													let v1998 = wide_from_float(min(max((v1981 * 16777216f), (-1e+15f)), 1e+15f));
													let v1999 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 10u], i32(v1998.x)));
													let v2000 = (u32((v1999 > (v1998.x ^ 4294967295u))) + vec2u(v1998.y >> 0u, 0u).x);
													if (v2000 != 0u) {
														atomicAdd(&impulse_sums_[v1982 * 2u + 11u], i32(v2000));
													}
												}
											}
											let v2001 = inverseSqrt((v1966 + 1e-30f));
											let v2002 = colliders_[v1970 + 24u];
											if (v2002.w != 4294967295u) {
												let v2003 = (v1965 * v2001);
												let v2004 = (v1964 * v2001);
												let v2005 = (v1963 * v2001);
												let v2006 = v1816 * 2u + v2002.w * 77u;
												let v2007 = bodies_[v2006 + 4u];
												let v2008 = bodies_[v2006 + 5u];
												let v2009 = (v54 - bitcast<f32>(v2007.y));
												let v2010 = (v55 - bitcast<f32>(v2008.x));
												let v2011 = (v56 - bitcast<f32>(v2008.y));
												let v2012 = ((v2003 * v2010) - (v2004 * v2011));
												let v2013 = ((v2005 * v2011) - (v2003 * v2009));
												let v2014 = ((v2004 * v2009) - (v2005 * v2010));
												let v2015 = bodies_[v2006 + 66u];
												let v2016 = bodies_[v2006 + 67u];
												let v2017 = bodies_[v2006 + 68u];
												let v2018 = bodies_[v2006 + 69u];
												let v2019 = bodies_[v2006 + 70u];
												let v2020 = ((v2012 * (((bitcast<f32>(v2015.y) * v2012) + (v2013 * bitcast<f32>(v2017.x))) + (v2014 * bitcast<f32>(v2018.y)))) + (v2013 * (((bitcast<f32>(v2016.x) * v2012) + (v2013 * bitcast<f32>(v2017.y))) + (v2014 * bitcast<f32>(v2019.x)))));
												let v2021 = v1811 * 2u + v1918 * 31u;
												let v2022 = ((v1925 * (bitcast<f32>(v2015.x) + (v2020 + (v2014 * (((v2012 * bitcast<f32>(v2016.y)) + (v2013 * bitcast<f32>(v2018.x))) + (v2014 * bitcast<f32>(v2019.y))))))) * 16777216f);
												let v2023 = wide_from_float(min(max(v2022, (-1e+15f)), 1e+15f));
												let v2024 = u32(atomicAdd(&impulse_sums_[v2021 * 2u + 12u], i32(v2023.x)));
												let v2025 = (u32((v2024 > (v2023.x ^ 4294967295u))) + vec2u(v2023.y >> 0u, 0u).x);
												if (v2025 != 0u) {
													atomicAdd(&impulse_sums_[v2021 * 2u + 13u], i32(v2025));
												}
											}
										}
									}
								}
							}
							let v2026 = stack[102u];
							if (v1812 & (v2026 > 1u)) {
								let v2027 = (max(v1868, 0f) * bitcast<f32>(materials_[v66 + 1u].x));
								let v2028 = v1810 + v1859 * 27u;
								let v2029 = select(v1818, true, v1869);
								let v2030 = (!v2029);
								let v2031 = v1811 * 2u + v1859 * 31u;
								var v2032 = 0u;
								loop {
									let v2033 = v2032;
									let v2034 = v2033 * 2u;
									let v2035 = stack[v2034 * 4u + 103u];
									let v2036 = bitcast<f32>(v2035);
									let v2037 = stack[v2034 * 4u + 104u];
									let v2038 = bitcast<f32>(v2037);
									let v2039 = stack[v2034 * 4u + 105u];
									let v2040 = bitcast<f32>(v2039);
									let v2041 = stack[v2034 * 4u + 106u];
									let v2042 = bitcast<f32>(v2041);
									let v2043 = stack[v2034 * 4u + 107u];
									let v2044 = bitcast<f32>(v2043);
									let v2045 = stack[v2034 * 4u + 108u];
									if (v2045 != 4294967295u) {
										let v2046 = v1810 + v2045 * 27u;
										let v2047 = colliders_[v2046 + 24u];
										if (v2047.w != 4294967295u) {
											var v2048 = v2029;
											if v2030 {
												let v2049 = colliders_[v2028 + 24u];
												var v2050 = true;
												if (v2049.w != 4294967295u) {
													var v2051 = false;
													if (v2049.w != v2047.w) {
														let v2052 = colliders_[v2028 + 24u];
														let v2053 = colliders_[v2046 + 24u];
														v2051 = (!(bitcast<f32>(v2052.z) <= bitcast<f32>(v2053.z)));
													}
													v2050 = v2051;
												}
												v2048 = v2050;
											}
											if v2048 {
												let v2054 = (((v1850 * v2036) + (v1852 * v2038)) + (v1854 * v2040));
												let v2055 = colliders_[v2046 + 25u];
												let v2056 = bitcast<f32>(v2055.z);
												let v2057 = bitcast<f32>(v2055.w);
												let v2058 = colliders_[v2046 + 26u];
												let v2059 = bitcast<f32>(v2058.x);
												let v2060 = colliders_[v2046 + 21u];
												let v2061 = colliders_[v2046 + 22u];
												let v2062 = colliders_[v2046 + 19u];
												let v2063 = colliders_[v2046 + 20u];
												let v2064 = (bitcast<f32>(v2060.w) + (((v2056 * bitcast<f32>(v2062.z)) + (v2057 * bitcast<f32>(v2063.y))) + (v2059 * bitcast<f32>(v2060.x))));
												let v2065 = (bitcast<f32>(v2061.x) + (((v2056 * bitcast<f32>(v2062.w)) + (v2057 * bitcast<f32>(v2063.z))) + (v2059 * bitcast<f32>(v2060.y))));
												let v2066 = (bitcast<f32>(v2061.y) + (((v2056 * bitcast<f32>(v2063.x)) + (v2057 * bitcast<f32>(v2063.w))) + (v2059 * bitcast<f32>(v2060.z))));
												let v2067 = (v1819 + v2042);
												let v2068 = ((v54 - (v2036 * v2067)) - v2064);
												let v2069 = ((v55 - (v2038 * v2067)) - v2065);
												let v2070 = ((v56 - (v2040 * v2067)) - v2066);
												let v2071 = (min(max(((1.25f - ((v2042 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v2044 * (v1820 * ((((v2036 - (v1850 * v2054)) * v2068) + ((v2038 - (v1852 * v2054)) * v2069)) + ((v2040 - (v1854 * v2054)) * v2070)))));
												let v2072 = (min(max(((1.2f - ((v1817 * (v1856 - (v2042 * v2054))) + select((min(v2054, 0f) * 0.8f), 0f, v77))) * 2.4999998f), 0f), 1f) * v2071);
												if (!(v2072 == 0f)) {
													let v2073 = (v1861 * (v1858 * v2072));
													let v2074 = v1811 * 2u + v2045 * 31u;
													let v2075 = wide_from_float(min(max(((v1850 * v2073) * 16777216f), (-1e+15f)), 1e+15f));
													let v2076 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 44u], i32(v2075.x)));
													let v2077 = (u32((v2076 > (v2075.x ^ 4294967295u))) + vec2u(v2075.y >> 0u, 0u).x);
													if (v2077 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 45u], i32(v2077));
													}
													let v2078 = wide_from_float(min(max(((v1852 * v2073) * 16777216f), (-1e+15f)), 1e+15f));
													let v2079 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 46u], i32(v2078.x)));
													let v2080 = (u32((v2079 > (v2078.x ^ 4294967295u))) + vec2u(v2078.y >> 0u, 0u).x);
													if (v2080 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 47u], i32(v2080));
													}
													let v2081 = wide_from_float(min(max(((v1854 * v2073) * 16777216f), (-1e+15f)), 1e+15f));
													let v2082 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 48u], i32(v2081.x)));
													let v2083 = (u32((v2082 > (v2081.x ^ 4294967295u))) + vec2u(v2081.y >> 0u, 0u).x);
													if (v2083 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 49u], i32(v2083));
													}
													let v2084 = wide_from_float(min(max((v2073 * 16777216f), (-1e+15f)), 1e+15f));
													let v2085 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 50u], i32(v2084.x)));
													let v2086 = (u32((v2085 > (v2084.x ^ 4294967295u))) + vec2u(v2084.y >> 0u, 0u).x);
													if (v2086 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 51u], i32(v2086));
													}
													let v2087 = (v2064 + (v1821 * v2068));
													let v2088 = (v2065 + (v1821 * v2069));
													let v2089 = (v2066 + (v1821 * v2070));
													let v2090 = (v2027 * v2072);
													let v2091 = (v1850 * v2090);
													let v2092 = (v1852 * v2090);
													let v2093 = (v1854 * v2090);
													let v2094 = colliders_[v2046 + 21u];
													let v2095 = colliders_[v2046 + 22u];
													let v2096 = (v2087 - bitcast<f32>(v2094.w));
													let v2097 = (v2088 - bitcast<f32>(v2095.x));
													let v2098 = (v2089 - bitcast<f32>(v2095.y));
													let v2099 = colliders_[v2046 + 24u];
													let v2100 = (1f / bitcast<f32>(v2099.z));
													let v2101 = (v2100 * ((v2093 * v2097) - (v2092 * v2098)));
													let v2102 = (v2100 * ((v2091 * v2098) - (v2093 * v2096)));
													let v2103 = (v2100 * ((v2092 * v2096) - (v2091 * v2097)));
													let v2104 = wide_from_float(min(max((v2091 * 16777216f), (-1e+15f)), 1e+15f));
													let v2105 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 32u], i32(v2104.x)));
													let v2106 = (u32((v2105 > (v2104.x ^ 4294967295u))) + vec2u(v2104.y >> 0u, 0u).x);
													if (v2106 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 33u], i32(v2106));
													}
													let v2107 = wide_from_float(min(max((v2092 * 16777216f), (-1e+15f)), 1e+15f));
													let v2108 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 34u], i32(v2107.x)));
													let v2109 = (u32((v2108 > (v2107.x ^ 4294967295u))) + vec2u(v2107.y >> 0u, 0u).x);
													if (v2109 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 35u], i32(v2109));
													}
													let v2110 = wide_from_float(min(max((v2093 * 16777216f), (-1e+15f)), 1e+15f));
													let v2111 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 36u], i32(v2110.x)));
													let v2112 = (u32((v2111 > (v2110.x ^ 4294967295u))) + vec2u(v2110.y >> 0u, 0u).x);
													if (v2112 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 37u], i32(v2112));
													}
													let v2113 = wide_from_float(min(max((v2101 * 16777216f), (-1e+15f)), 1e+15f));
													let v2114 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 38u], i32(v2113.x)));
													let v2115 = (u32((v2114 > (v2113.x ^ 4294967295u))) + vec2u(v2113.y >> 0u, 0u).x);
													if (v2115 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 39u], i32(v2115));
													}
													let v2116 = wide_from_float(min(max((v2102 * 16777216f), (-1e+15f)), 1e+15f));
													let v2117 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 40u], i32(v2116.x)));
													let v2118 = (u32((v2117 > (v2116.x ^ 4294967295u))) + vec2u(v2116.y >> 0u, 0u).x);
													if (v2118 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 41u], i32(v2118));
													}
													let v2119 = wide_from_float(min(max((v2103 * 16777216f), (-1e+15f)), 1e+15f));
													let v2120 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 42u], i32(v2119.x)));
													let v2121 = (u32((v2120 > (v2119.x ^ 4294967295u))) + vec2u(v2119.y >> 0u, 0u).x);
													if (v2121 != 0u) {
														atomicAdd(&impulse_sums_[v2074 * 2u + 43u], i32(v2121));
													}
													let v2122 = u32(atomicLoad(&impulse_sums_[v2074 * 2u + 55u]));
													let v2123 = (1f - bitcast<f32>(v2122));
													let v2124 = (v2091 * v2123);
													let v2125 = (v2092 * v2123);
													let v2126 = (v2093 * v2123);
													if v1870 {
														let v2127 = colliders_[v2028 + 24u];
														let v2128 = bitcast<f32>(v2127.z);
														if (!(v2128 == 0f)) {
															if (!(((v2126 * v2126) + ((v2124 * v2124) + (v2125 * v2125))) == 0f)) {
																let v2129 = colliders_[v2028 + 21u];
																let v2130 = colliders_[v2028 + 22u];
																let v2131 = (v2087 - bitcast<f32>(v2129.w));
																let v2132 = (v2088 - bitcast<f32>(v2130.x));
																let v2133 = (v2089 - bitcast<f32>(v2130.y));
																let v2134 = (1f / v2128);
																let v2135 = (v2134 * ((v2125 * v2133) - (v2126 * v2132)));
																let v2136 = (v2134 * ((v2126 * v2131) - (v2124 * v2133)));
																let v2137 = (v2134 * ((v2124 * v2132) - (v2125 * v2131)));
																let v2138 = wide_from_float(min(max((v2124 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2139 = u32(atomicAdd(&impulse_sums_[v2031 * 2u], i32(v2138.x)));
																let v2140 = (u32((v2139 > (v2138.x ^ 4294967295u))) + vec2u(v2138.y >> 0u, 0u).x);
																if (v2140 != 0u) {
																	atomicAdd(&impulse_sums_[v2031 * 2u + 1u], i32(v2140));
																}
																let v2141 = wide_from_float(min(max((v2125 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2142 = u32(atomicAdd(&impulse_sums_[v2031 * 2u + 2u], i32(v2141.x)));
																let v2143 = (u32((v2142 > (v2141.x ^ 4294967295u))) + vec2u(v2141.y >> 0u, 0u).x);
																if (v2143 != 0u) {
																	atomicAdd(&impulse_sums_[v2031 * 2u + 3u], i32(v2143));
																}
																let v2144 = wide_from_float(min(max((v2126 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2145 = u32(atomicAdd(&impulse_sums_[v2031 * 2u + 4u], i32(v2144.x)));
																let v2146 = (u32((v2145 > (v2144.x ^ 4294967295u))) + vec2u(v2144.y >> 0u, 0u).x);
																if (v2146 != 0u) {
																	atomicAdd(&impulse_sums_[v2031 * 2u + 5u], i32(v2146));
																}
																let v2147 = wide_from_float(min(max((v2135 * 16777216f), (-1e+15f)), 1e+15f));
																let v2148 = u32(atomicAdd(&impulse_sums_[v2031 * 2u + 6u], i32(v2147.x)));
																let v2149 = (u32((v2148 > (v2147.x ^ 4294967295u))) + vec2u(v2147.y >> 0u, 0u).x);
																if (v2149 != 0u) {
																	atomicAdd(&impulse_sums_[v2031 * 2u + 7u], i32(v2149));
																}
																let v2150 = wide_from_float(min(max((v2136 * 16777216f), (-1e+15f)), 1e+15f));
																let v2151 = u32(atomicAdd(&impulse_sums_[v2031 * 2u + 8u], i32(v2150.x)));
																let v2152 = (u32((v2151 > (v2150.x ^ 4294967295u))) + vec2u(v2150.y >> 0u, 0u).x);
																if (v2152 != 0u) {
																	atomicAdd(&impulse_sums_[v2031 * 2u + 9u], i32(v2152));
																}
																let v2153 = wide_from_float(min(max((v2137 * 16777216f), (-1e+15f)), 1e+15f));
																let v2154 = u32(atomicAdd(&impulse_sums_[v2031 * 2u + 10u], i32(v2153.x)));
																let v2155 = (u32((v2154 > (v2153.x ^ 4294967295u))) + vec2u(v2153.y >> 0u, 0u).x);
																if (v2155 != 0u) {
																	atomicAdd(&impulse_sums_[v2031 * 2u + 11u], i32(v2155));
																}
															}
														}
													}
												}
											}
										}
									}
									let v2156 = (v2033 + 1u);
									let v2157 = stack[102u];
									if (v2156 >= v2157) {
										break;
									}
									else {
										v2032 = v2156;
										continue;
									}
								}
							}
							var v2158 = v1835;
							var v2159 = v1834;
							var v2160 = v1833;
							if (!(v1822 | v1869)) {
								let v2161 = v1810 + (v1859 & 4095u) * 27u;
								let v2162 = colliders_[v2161 + 22u];
								let v2163 = colliders_[v2161 + 23u];
								let v2164 = bitcast<f32>(v2163.y);
								let v2165 = bitcast<f32>(v2163.z);
								let v2166 = bitcast<f32>(v2163.w);
								let v2167 = colliders_[v2161 + 21u];
								let v2168 = (v54 - bitcast<f32>(v2167.w));
								let v2169 = (v55 - bitcast<f32>(v2162.x));
								let v2170 = (v56 - bitcast<f32>(v2162.y));
								let v2171 = (bitcast<f32>(v2162.z) + ((v2165 * v2170) - (v2166 * v2169)));
								let v2172 = (bitcast<f32>(v2162.w) + ((v2166 * v2168) - (v2164 * v2170)));
								let v2173 = (bitcast<f32>(v2163.x) + ((v2164 * v2169) - (v2165 * v2168)));
								let v2174 = colliders_[v2161 + 2u];
								var v2175 = 0f;
								var v2176 = 0f;
								var v2177 = 0f;
								if (!(bitcast<f32>(v2174.z) == 0f)) {
									let v2178 = colliders_[v2161 + 19u];
									let v2179 = bitcast<f32>(v2178.z);
									let v2180 = bitcast<f32>(v2178.w);
									let v2181 = colliders_[v2161 + 20u];
									let v2182 = bitcast<f32>(v2181.x);
									let v2183 = (((v2168 * v2179) + (v2169 * v2180)) + (v2170 * v2182));
									let v2184 = bitcast<f32>(v2181.y);
									let v2185 = bitcast<f32>(v2181.z);
									let v2186 = bitcast<f32>(v2181.w);
									let v2187 = (((v2168 * v2184) + (v2169 * v2185)) + (v2170 * v2186));
									let v2188 = colliders_[v2161 + 21u];
									let v2189 = bitcast<f32>(v2188.x);
									let v2190 = bitcast<f32>(v2188.y);
									let v2191 = bitcast<f32>(v2188.z);
									let v2192 = (((v2168 * v2189) + (v2169 * v2190)) + (v2170 * v2191));
									let v2193 = colliders_[v2161 + 2u];
									let v2194 = bitcast<f32>(v2193.w);
									let v2195 = colliders_[v2161];
									let v2196 = ((((v1860 << 12u) | v1859) >> 12u) * 3u);
									let v2197 = v2195.z + v2196;
									let v2198 = pool_[v2197];
									let v2199 = bitcast<f32>(v2198.x);
									let v2200 = bitcast<f32>(v2198.y);
									let v2201 = bitcast<f32>(v2198.z);
									let v2202 = pool_[v2197 + 1u];
									let v2203 = bitcast<f32>(v2202.x);
									let v2204 = bitcast<f32>(v2202.y);
									let v2205 = bitcast<f32>(v2202.z);
									let v2206 = pool_[v2197 + 2u];
									let v2207 = bitcast<f32>(v2206.x);
									let v2208 = bitcast<f32>(v2206.y);
									let v2209 = bitcast<f32>(v2206.z);
									var v2210 = v2199;
									var v2211 = v2200;
									var v2212 = v2201;
									var v2213 = v2203;
									var v2214 = v2204;
									var v2215 = v2205;
									var v2216 = v2207;
									var v2217 = v2208;
									var v2218 = v2209;
									if (!(v2194 == 0f)) {
										let v2219 = colliders_[v2161 + 2u];
										let v2220 = v2219.x + v2196;
										let v2221 = pool_[v2220];
										let v2222 = pool_[v2220 + 1u];
										let v2223 = pool_[v2220 + 2u];
										v2210 = (v2199 - (v2194 * bitcast<f32>(v2221.x)));
										v2211 = (v2200 - (v2194 * bitcast<f32>(v2221.y)));
										v2212 = (v2201 - (v2194 * bitcast<f32>(v2221.z)));
										v2213 = (v2203 - (v2194 * bitcast<f32>(v2222.x)));
										v2214 = (v2204 - (v2194 * bitcast<f32>(v2222.y)));
										v2215 = (v2205 - (v2194 * bitcast<f32>(v2222.z)));
										v2216 = (v2207 - (v2194 * bitcast<f32>(v2223.x)));
										v2217 = (v2208 - (v2194 * bitcast<f32>(v2223.y)));
										v2218 = (v2209 - (v2194 * bitcast<f32>(v2223.z)));
									}
									let v2224 = colliders_[v2161 + 7u];
									let v2225 = colliders_[v2161 + 8u];
									let v2226 = colliders_[v2161 + 9u];
									let v2227 = (((v2183 * bitcast<f32>(v2224.y)) + (v2187 * bitcast<f32>(v2225.x))) + (v2192 * bitcast<f32>(v2225.w)));
									let v2228 = (((v2183 * bitcast<f32>(v2224.z)) + (v2187 * bitcast<f32>(v2225.y))) + (v2192 * bitcast<f32>(v2226.x)));
									let v2229 = (((v2183 * bitcast<f32>(v2224.w)) + (v2187 * bitcast<f32>(v2225.z))) + (v2192 * bitcast<f32>(v2226.y)));
									let v2230 = (v2213 - v2210);
									let v2231 = (v2214 - v2211);
									let v2232 = (v2215 - v2212);
									let v2233 = (v2216 - v2210);
									let v2234 = (v2217 - v2211);
									let v2235 = (v2218 - v2212);
									let v2236 = ((v2231 * v2235) - (v2232 * v2234));
									let v2237 = ((v2232 * v2233) - (v2230 * v2235));
									let v2238 = ((v2230 * v2234) - (v2231 * v2233));
									let v2239 = (v2210 - v2227);
									let v2240 = (v2211 - v2228);
									let v2241 = (v2212 - v2229);
									let v2242 = (v2213 - v2227);
									let v2243 = (v2214 - v2228);
									let v2244 = (v2215 - v2229);
									let v2245 = (v2216 - v2227);
									let v2246 = (v2217 - v2228);
									let v2247 = (v2218 - v2229);
									let v2248 = max(((v2238 * ((v2242 * v2246) - (v2245 * v2243))) + ((v2236 * ((v2243 * v2247) - (v2246 * v2244))) + (v2237 * ((v2245 * v2244) - (v2242 * v2247))))), 1e-30f);
									let v2249 = max(((v2238 * ((v2245 * v2240) - (v2239 * v2246))) + ((v2236 * ((v2246 * v2241) - (v2240 * v2247))) + (v2237 * ((v2239 * v2247) - (v2245 * v2241))))), 1e-30f);
									let v2250 = max(((v2238 * ((v2239 * v2243) - (v2242 * v2240))) + ((v2236 * ((v2240 * v2244) - (v2243 * v2241))) + (v2237 * ((v2242 * v2241) - (v2239 * v2244))))), 1e-30f);
									let v2251 = (1f / (v2250 + (v2248 + v2249)));
									let v2252 = (v2248 * v2251);
									let v2253 = (v2249 * v2251);
									let v2254 = (v2250 * v2251);
									let v2255 = colliders_[v2161 + 2u];
									let v2256 = v2255.x + v2196;
									let v2257 = pool_[v2256];
									let v2258 = pool_[v2256 + 1u];
									let v2259 = pool_[v2256 + 2u];
									let v2260 = ((bitcast<f32>(v2259.x) * v2254) + ((bitcast<f32>(v2257.x) * v2252) + (bitcast<f32>(v2258.x) * v2253)));
									let v2261 = ((bitcast<f32>(v2259.y) * v2254) + ((bitcast<f32>(v2257.y) * v2252) + (bitcast<f32>(v2258.y) * v2253)));
									let v2262 = ((bitcast<f32>(v2259.z) * v2254) + ((bitcast<f32>(v2257.z) * v2252) + (bitcast<f32>(v2258.z) * v2253)));
									let v2263 = colliders_[v2161 + 5u];
									let v2264 = colliders_[v2161 + 6u];
									let v2265 = (((bitcast<f32>(v2263.x) * v2260) + (bitcast<f32>(v2263.w) * v2261)) + (v2262 * bitcast<f32>(v2264.z)));
									let v2266 = (((bitcast<f32>(v2263.y) * v2260) + (bitcast<f32>(v2264.x) * v2261)) + (v2262 * bitcast<f32>(v2264.w)));
									let v2267 = (((bitcast<f32>(v2263.z) * v2260) + (bitcast<f32>(v2264.y) * v2261)) + (v2262 * bitcast<f32>(v2224.x)));
									v2175 = (((v2182 * v2265) + (v2186 * v2266)) + (v2191 * v2267));
									v2176 = (((v2180 * v2265) + (v2185 * v2266)) + (v2190 * v2267));
									v2177 = (((v2179 * v2265) + (v2184 * v2266)) + (v2189 * v2267));
								}
								v2158 = (v2173 + v2175);
								v2159 = (v2172 + v2176);
								v2160 = (v2171 + v2177);
							}
							let v2268 = (v62 - v2160);
							let v2269 = (v63 - v2159);
							let v2270 = (v64 - v2158);
							var v2271 = (-1f);
							if v1870 {
								let v2272 = v1810 + v1859 * 27u;
								let v2273 = colliders_[v2272 + 24u];
								v2271 = bitcast<f32>(v2273.x);
							}
							let v2274 = (((v1850 * v2268) + (v1852 * v2269)) + (v1854 * v2270));
							var v2275 = f32();
							var v2276 = f32();
							var v2277 = f32();
							var v2278 = true;
							if (!(v2271 < 0f)) {
								let v2279 = ((v2268 - (v1850 * v2274)) * 0.3f);
								let v2280 = ((v2269 - (v1852 * v2274)) * 0.3f);
								let v2281 = ((v2270 - (v1854 * v2274)) * 0.3f);
								let v2282 = (max(v1868, 0f) * v2271);
								let v2283 = ((v2281 * v2281) + ((v2279 * v2279) + (v2280 * v2280)));
								var v2284 = v2281;
								var v2285 = v2280;
								var v2286 = v2279;
								if (v2283 > (v2282 * v2282)) {
									let v2287 = (v2282 * inverseSqrt(v2283));
									v2284 = (v2281 * v2287);
									v2285 = (v2280 * v2287);
									v2286 = (v2279 * v2287);
								}
								v2275 = v2284;
								v2276 = v2285;
								v2277 = v2286;
								v2278 = false;
							}
							var v2288 = v2277;
							var v2289 = v2276;
							var v2290 = v2275;
							if v2278 {
								let v2291 = min(((v379 * ((v1858 * v1861) * (v1836 + (sqrt((((v2268 * v2268) + (v2269 * v2269)) + (v2270 * v2270))) * 0.003f)))) / v47), 0.3f);
								v2288 = (v2268 * v2291);
								v2289 = (v2269 * v2291);
								v2290 = (v2270 * v2291);
							}
							var v2292 = 0f;
							if v1870 {
								let v2293 = v1810 + v1859 * 27u;
								let v2294 = colliders_[v2293 + 24u];
								v2292 = select(v1861, 0f, (v2294.w == 4294967295u));
							}
							let v2295 = (v2274 * (v2292 * (-0.02f)));
							let v2296 = ((v1850 * v2295) - v2288);
							let v2297 = ((v1852 * v2295) - v2289);
							let v2298 = ((v1854 * v2295) - v2290);
							let v2299 = (v1863 + v2296);
							let v2300 = (v1864 + v2297);
							let v2301 = (v1865 + v2298);
							let v2302 = bitcast<f32>(materials_[v66 + 1u].x);
							let v2303 = (v2302 * ((v1850 * v1868) + v2296));
							let v2304 = (v2302 * ((v1852 * v1868) + v2297));
							let v2305 = (v2302 * ((v1854 * v1868) + v2298));
							if v1870 {
								let v2306 = v1810 + v1859 * 27u;
								let v2307 = colliders_[v2306 + 24u];
								let v2308 = bitcast<f32>(v2307.z);
								if (!(v2308 == 0f)) {
									if (!(((v2305 * v2305) + ((v2303 * v2303) + (v2304 * v2304))) == 0f)) {
										let v2309 = colliders_[v2306 + 21u];
										let v2310 = colliders_[v2306 + 22u];
										let v2311 = (v54 - bitcast<f32>(v2309.w));
										let v2312 = (v55 - bitcast<f32>(v2310.x));
										let v2313 = (v56 - bitcast<f32>(v2310.y));
										let v2314 = (1f / v2308);
										let v2315 = (v2314 * ((v2304 * v2313) - (v2305 * v2312)));
										let v2316 = (v2314 * ((v2305 * v2311) - (v2303 * v2313)));
										let v2317 = (v2314 * ((v2303 * v2312) - (v2304 * v2311)));
										let v2318 = v1811 * 2u + v1859 * 31u;
										let v2319 = wide_from_float(min(max((v2303 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2320 = u32(atomicAdd(&impulse_sums_[v2318 * 2u], i32(v2319.x)));
										let v2321 = (u32((v2320 > (v2319.x ^ 4294967295u))) + vec2u(v2319.y >> 0u, 0u).x);
										if (v2321 != 0u) {
											atomicAdd(&impulse_sums_[v2318 * 2u + 1u], i32(v2321));
										}
										let v2322 = wide_from_float(min(max((v2304 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2323 = u32(atomicAdd(&impulse_sums_[v2318 * 2u + 2u], i32(v2322.x)));
										let v2324 = (u32((v2323 > (v2322.x ^ 4294967295u))) + vec2u(v2322.y >> 0u, 0u).x);
										if (v2324 != 0u) {
											atomicAdd(&impulse_sums_[v2318 * 2u + 3u], i32(v2324));
										}
										let v2325 = wide_from_float(min(max((v2305 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2326 = u32(atomicAdd(&impulse_sums_[v2318 * 2u + 4u], i32(v2325.x)));
										let v2327 = (u32((v2326 > (v2325.x ^ 4294967295u))) + vec2u(v2325.y >> 0u, 0u).x);
										if (v2327 != 0u) {
											atomicAdd(&impulse_sums_[v2318 * 2u + 5u], i32(v2327));
										}
										let v2328 = wide_from_float(min(max((v2315 * 16777216f), (-1e+15f)), 1e+15f));
										let v2329 = u32(atomicAdd(&impulse_sums_[v2318 * 2u + 6u], i32(v2328.x)));
										let v2330 = (u32((v2329 > (v2328.x ^ 4294967295u))) + vec2u(v2328.y >> 0u, 0u).x);
										if (v2330 != 0u) {
											atomicAdd(&impulse_sums_[v2318 * 2u + 7u], i32(v2330));
										}
										let v2331 = wide_from_float(min(max((v2316 * 16777216f), (-1e+15f)), 1e+15f));
										let v2332 = u32(atomicAdd(&impulse_sums_[v2318 * 2u + 8u], i32(v2331.x)));
										let v2333 = (u32((v2332 > (v2331.x ^ 4294967295u))) + vec2u(v2331.y >> 0u, 0u).x);
										if (v2333 != 0u) {
											atomicAdd(&impulse_sums_[v2318 * 2u + 9u], i32(v2333));
										}
										let v2334 = wide_from_float(min(max((v2317 * 16777216f), (-1e+15f)), 1e+15f));
										let v2335 = u32(atomicAdd(&impulse_sums_[v2318 * 2u + 10u], i32(v2334.x)));
										let v2336 = (u32((v2335 > (v2334.x ^ 4294967295u))) + vec2u(v2334.y >> 0u, 0u).x);
										if (v2336 != 0u) {
											atomicAdd(&impulse_sums_[v2318 * 2u + 11u], i32(v2336));
										}
									}
								}
							}
							if (v2292 > 0f) {
								let v2337 = (v2292 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2338 = v1810 + v1859 * 27u;
								let v2339 = colliders_[v2338 + 24u];
								if (v2339.w != 4294967295u) {
									let v2340 = v1816 * 2u + v2339.w * 77u;
									let v2341 = bodies_[v2340 + 4u];
									let v2342 = bodies_[v2340 + 5u];
									let v2343 = (v54 - bitcast<f32>(v2341.y));
									let v2344 = (v55 - bitcast<f32>(v2342.x));
									let v2345 = (v56 - bitcast<f32>(v2342.y));
									let v2346 = ((v1854 * v2344) - (v1852 * v2345));
									let v2347 = ((v1850 * v2345) - (v1854 * v2343));
									let v2348 = ((v1852 * v2343) - (v1850 * v2344));
									let v2349 = bodies_[v2340 + 66u];
									let v2350 = bodies_[v2340 + 67u];
									let v2351 = bodies_[v2340 + 68u];
									let v2352 = bodies_[v2340 + 69u];
									let v2353 = bodies_[v2340 + 70u];
									let v2354 = ((v2346 * (((bitcast<f32>(v2349.y) * v2346) + (v2347 * bitcast<f32>(v2351.x))) + (v2348 * bitcast<f32>(v2352.y)))) + (v2347 * (((bitcast<f32>(v2350.x) * v2346) + (v2347 * bitcast<f32>(v2351.y))) + (v2348 * bitcast<f32>(v2353.x)))));
									let v2355 = v1811 * 2u + v1859 * 31u;
									let v2356 = ((v2337 * (bitcast<f32>(v2349.x) + (v2354 + (v2348 * (((v2346 * bitcast<f32>(v2350.y)) + (v2347 * bitcast<f32>(v2352.x))) + (v2348 * bitcast<f32>(v2353.y))))))) * 16777216f);
									let v2357 = wide_from_float(min(max(v2356, (-1e+15f)), 1e+15f));
									let v2358 = u32(atomicAdd(&impulse_sums_[v2355 * 2u + 12u], i32(v2357.x)));
									let v2359 = (u32((v2358 > (v2357.x ^ 4294967295u))) + vec2u(v2357.y >> 0u, 0u).x);
									if (v2359 != 0u) {
										atomicAdd(&impulse_sums_[v2355 * 2u + 13u], i32(v2359));
									}
									let v2360 = wide_from_float(min(max((v2337 * 16777216f), (-1e+15f)), 1e+15f));
									let v2361 = u32(atomicAdd(&impulse_sums_[v2355 * 2u + 14u], i32(v2360.x)));
									let v2362 = (u32((v2361 > (v2360.x ^ 4294967295u))) + vec2u(v2360.y >> 0u, 0u).x);
									if (v2362 != 0u) {
										atomicAdd(&impulse_sums_[v2355 * 2u + 15u], i32(v2362));
									}
								}
							}
							let v2363 = (v1844 + 1u);
							let v2364 = stack[102u];
							if (v2363 >= v2364) {
								v1841 = v2299;
								v1842 = v2300;
								v1843 = v2301;
								break;
							}
							else {
								v1837 = v2363;
								v1838 = v2301;
								v1839 = v2300;
								v1840 = v2299;
								continue;
							}
						}
						v1801 = v1843;
						v1802 = v1842;
						v1803 = v1841;
					}
					let v2365 = (v62 + (v381 + v1803));
					let v2366 = (v63 + (v382 + v1802));
					let v2367 = (v64 + (v383 + v1801));
					var v2368 = v2367;
					var v2369 = v2366;
					var v2370 = v2365;
					if v489 {
						let v2371 = contacts_[v371 + 1u];
						let v2372 = bitcast<f32>(v2371.x);
						let v2373 = bitcast<f32>(v2371.y);
						let v2374 = bitcast<f32>(v2371.z);
						let v2375 = contacts_[v371];
						let v2376 = (((v2372 * bitcast<f32>(v2375.x)) + (v2373 * bitcast<f32>(v2375.y))) + (v2374 * bitcast<f32>(v2375.z)));
						var v2377 = v2365;
						var v2378 = v2366;
						var v2379 = v2367;
						if (v2376 < 0f) {
							let v2380 = (((v2372 * v2372) + (v2373 * v2373)) + (v2374 * v2374));
							var v2381 = v2367;
							var v2382 = v2366;
							var v2383 = v2365;
							if ((v2376 * v2376) > (v2380 * 0.85f)) {
								let v2384 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2385 = (min(max((((v47 * v2380) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2386 = contacts_[v371 + 1u];
								let v2387 = (v2386.w & 4095u);
								let v2388 = signature_[13u].x;
								let v2389 = v2388 + v2387 * 27u;
								let v2390 = colliders_[v2389 + 22u];
								let v2391 = colliders_[v2389 + 23u];
								let v2392 = bitcast<f32>(v2391.y);
								let v2393 = bitcast<f32>(v2391.z);
								let v2394 = bitcast<f32>(v2391.w);
								let v2395 = colliders_[v2389 + 21u];
								let v2396 = (v54 - bitcast<f32>(v2395.w));
								let v2397 = (v55 - bitcast<f32>(v2390.x));
								let v2398 = (v56 - bitcast<f32>(v2390.y));
								let v2399 = (bitcast<f32>(v2390.z) + ((v2393 * v2398) - (v2394 * v2397)));
								let v2400 = (bitcast<f32>(v2390.w) + ((v2394 * v2396) - (v2392 * v2398)));
								let v2401 = (bitcast<f32>(v2391.x) + ((v2392 * v2397) - (v2393 * v2396)));
								let v2402 = colliders_[v2389 + 2u];
								var v2403 = 0f;
								var v2404 = 0f;
								var v2405 = 0f;
								if (!(bitcast<f32>(v2402.z) == 0f)) {
									let v2406 = colliders_[v2389 + 19u];
									let v2407 = bitcast<f32>(v2406.z);
									let v2408 = bitcast<f32>(v2406.w);
									let v2409 = colliders_[v2389 + 20u];
									let v2410 = bitcast<f32>(v2409.x);
									let v2411 = (((v2396 * v2407) + (v2397 * v2408)) + (v2398 * v2410));
									let v2412 = bitcast<f32>(v2409.y);
									let v2413 = bitcast<f32>(v2409.z);
									let v2414 = bitcast<f32>(v2409.w);
									let v2415 = (((v2396 * v2412) + (v2397 * v2413)) + (v2398 * v2414));
									let v2416 = colliders_[v2389 + 21u];
									let v2417 = bitcast<f32>(v2416.x);
									let v2418 = bitcast<f32>(v2416.y);
									let v2419 = bitcast<f32>(v2416.z);
									let v2420 = (((v2396 * v2417) + (v2397 * v2418)) + (v2398 * v2419));
									let v2421 = colliders_[v2389 + 2u];
									let v2422 = bitcast<f32>(v2421.w);
									let v2423 = colliders_[v2389];
									let v2424 = ((v2386.w >> 12u) * 3u);
									let v2425 = v2423.z + v2424;
									let v2426 = pool_[v2425];
									let v2427 = bitcast<f32>(v2426.x);
									let v2428 = bitcast<f32>(v2426.y);
									let v2429 = bitcast<f32>(v2426.z);
									let v2430 = pool_[v2425 + 1u];
									let v2431 = bitcast<f32>(v2430.x);
									let v2432 = bitcast<f32>(v2430.y);
									let v2433 = bitcast<f32>(v2430.z);
									let v2434 = pool_[v2425 + 2u];
									let v2435 = bitcast<f32>(v2434.x);
									let v2436 = bitcast<f32>(v2434.y);
									let v2437 = bitcast<f32>(v2434.z);
									var v2438 = v2427;
									var v2439 = v2428;
									var v2440 = v2429;
									var v2441 = v2431;
									var v2442 = v2432;
									var v2443 = v2433;
									var v2444 = v2435;
									var v2445 = v2436;
									var v2446 = v2437;
									if (!(v2422 == 0f)) {
										let v2447 = colliders_[v2389 + 2u];
										let v2448 = v2447.x + v2424;
										let v2449 = pool_[v2448];
										let v2450 = pool_[v2448 + 1u];
										let v2451 = pool_[v2448 + 2u];
										v2438 = (v2427 - (v2422 * bitcast<f32>(v2449.x)));
										v2439 = (v2428 - (v2422 * bitcast<f32>(v2449.y)));
										v2440 = (v2429 - (v2422 * bitcast<f32>(v2449.z)));
										v2441 = (v2431 - (v2422 * bitcast<f32>(v2450.x)));
										v2442 = (v2432 - (v2422 * bitcast<f32>(v2450.y)));
										v2443 = (v2433 - (v2422 * bitcast<f32>(v2450.z)));
										v2444 = (v2435 - (v2422 * bitcast<f32>(v2451.x)));
										v2445 = (v2436 - (v2422 * bitcast<f32>(v2451.y)));
										v2446 = (v2437 - (v2422 * bitcast<f32>(v2451.z)));
									}
									let v2452 = colliders_[v2389 + 7u];
									let v2453 = colliders_[v2389 + 8u];
									let v2454 = colliders_[v2389 + 9u];
									let v2455 = (((v2411 * bitcast<f32>(v2452.y)) + (v2415 * bitcast<f32>(v2453.x))) + (v2420 * bitcast<f32>(v2453.w)));
									let v2456 = (((v2411 * bitcast<f32>(v2452.z)) + (v2415 * bitcast<f32>(v2453.y))) + (v2420 * bitcast<f32>(v2454.x)));
									let v2457 = (((v2411 * bitcast<f32>(v2452.w)) + (v2415 * bitcast<f32>(v2453.z))) + (v2420 * bitcast<f32>(v2454.y)));
									let v2458 = (v2441 - v2438);
									let v2459 = (v2442 - v2439);
									let v2460 = (v2443 - v2440);
									let v2461 = (v2444 - v2438);
									let v2462 = (v2445 - v2439);
									let v2463 = (v2446 - v2440);
									let v2464 = ((v2459 * v2463) - (v2460 * v2462));
									let v2465 = ((v2460 * v2461) - (v2458 * v2463));
									let v2466 = ((v2458 * v2462) - (v2459 * v2461));
									let v2467 = (v2438 - v2455);
									let v2468 = (v2439 - v2456);
									let v2469 = (v2440 - v2457);
									let v2470 = (v2441 - v2455);
									let v2471 = (v2442 - v2456);
									let v2472 = (v2443 - v2457);
									let v2473 = (v2444 - v2455);
									let v2474 = (v2445 - v2456);
									let v2475 = (v2446 - v2457);
									let v2476 = max(((v2466 * ((v2470 * v2474) - (v2473 * v2471))) + ((v2464 * ((v2471 * v2475) - (v2474 * v2472))) + (v2465 * ((v2473 * v2472) - (v2470 * v2475))))), 1e-30f);
									let v2477 = max(((v2466 * ((v2473 * v2468) - (v2467 * v2474))) + ((v2464 * ((v2474 * v2469) - (v2468 * v2475))) + (v2465 * ((v2467 * v2475) - (v2473 * v2469))))), 1e-30f);
									let v2478 = max(((v2466 * ((v2467 * v2471) - (v2470 * v2468))) + ((v2464 * ((v2468 * v2472) - (v2471 * v2469))) + (v2465 * ((v2470 * v2469) - (v2467 * v2472))))), 1e-30f);
									let v2479 = (1f / (v2478 + (v2476 + v2477)));
									let v2480 = (v2476 * v2479);
									let v2481 = (v2477 * v2479);
									let v2482 = (v2478 * v2479);
									let v2483 = colliders_[v2389 + 2u];
									let v2484 = v2483.x + v2424;
									let v2485 = pool_[v2484];
									let v2486 = pool_[v2484 + 1u];
									let v2487 = pool_[v2484 + 2u];
									let v2488 = ((bitcast<f32>(v2487.x) * v2482) + ((bitcast<f32>(v2485.x) * v2480) + (bitcast<f32>(v2486.x) * v2481)));
									let v2489 = ((bitcast<f32>(v2487.y) * v2482) + ((bitcast<f32>(v2485.y) * v2480) + (bitcast<f32>(v2486.y) * v2481)));
									let v2490 = ((bitcast<f32>(v2487.z) * v2482) + ((bitcast<f32>(v2485.z) * v2480) + (bitcast<f32>(v2486.z) * v2481)));
									let v2491 = colliders_[v2389 + 5u];
									let v2492 = colliders_[v2389 + 6u];
									let v2493 = (((bitcast<f32>(v2491.x) * v2488) + (bitcast<f32>(v2491.w) * v2489)) + (v2490 * bitcast<f32>(v2492.z)));
									let v2494 = (((bitcast<f32>(v2491.y) * v2488) + (bitcast<f32>(v2492.x) * v2489)) + (v2490 * bitcast<f32>(v2492.w)));
									let v2495 = (((bitcast<f32>(v2491.z) * v2488) + (bitcast<f32>(v2492.y) * v2489)) + (v2490 * bitcast<f32>(v2452.x)));
									v2403 = (((v2410 * v2493) + (v2414 * v2494)) + (v2419 * v2495));
									v2404 = (((v2408 * v2493) + (v2413 * v2494)) + (v2418 * v2495));
									v2405 = (((v2407 * v2493) + (v2412 * v2494)) + (v2417 * v2495));
								}
								let v2496 = (v2385 * ((v2399 + v2405) - v2365));
								let v2497 = (v2385 * ((v2400 + v2404) - v2366));
								let v2498 = (v2385 * ((v2401 + v2403) - v2367));
								let v2499 = (v2384 * v2496);
								let v2500 = (v2384 * v2497);
								let v2501 = (v2384 * v2498);
								let v2502 = colliders_[v2389 + 24u];
								let v2503 = bitcast<f32>(v2502.z);
								if (!(v2503 == 0f)) {
									if (!((((v2499 * v2499) + (v2500 * v2500)) + (v2501 * v2501)) == 0f)) {
										let v2504 = (1f / v2503);
										let v2505 = (v2504 * ((v2398 * v2500) - (v2397 * v2501)));
										let v2506 = (v2504 * ((v2396 * v2501) - (v2398 * v2499)));
										let v2507 = (v2504 * ((v2397 * v2499) - (v2396 * v2500)));
										let v2508 = signature_[15u].x;
										let v2509 = v2508 * 2u + v2387 * 31u;
										let v2510 = wide_from_float(min(max((v2499 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2511 = u32(atomicAdd(&impulse_sums_[v2509 * 2u], i32(v2510.x)));
										let v2512 = (u32((v2511 > (v2510.x ^ 4294967295u))) + vec2u(v2510.y >> 0u, 0u).x);
										if (v2512 != 0u) {
											atomicAdd(&impulse_sums_[v2509 * 2u + 1u], i32(v2512));
										}
										let v2513 = wide_from_float(min(max((v2500 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2514 = u32(atomicAdd(&impulse_sums_[v2509 * 2u + 2u], i32(v2513.x)));
										let v2515 = (u32((v2514 > (v2513.x ^ 4294967295u))) + vec2u(v2513.y >> 0u, 0u).x);
										if (v2515 != 0u) {
											atomicAdd(&impulse_sums_[v2509 * 2u + 3u], i32(v2515));
										}
										let v2516 = wide_from_float(min(max((v2501 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2517 = u32(atomicAdd(&impulse_sums_[v2509 * 2u + 4u], i32(v2516.x)));
										let v2518 = (u32((v2517 > (v2516.x ^ 4294967295u))) + vec2u(v2516.y >> 0u, 0u).x);
										if (v2518 != 0u) {
											atomicAdd(&impulse_sums_[v2509 * 2u + 5u], i32(v2518));
										}
										let v2519 = wide_from_float(min(max((v2505 * 16777216f), (-1e+15f)), 1e+15f));
										let v2520 = u32(atomicAdd(&impulse_sums_[v2509 * 2u + 6u], i32(v2519.x)));
										let v2521 = (u32((v2520 > (v2519.x ^ 4294967295u))) + vec2u(v2519.y >> 0u, 0u).x);
										if (v2521 != 0u) {
											atomicAdd(&impulse_sums_[v2509 * 2u + 7u], i32(v2521));
										}
										let v2522 = wide_from_float(min(max((v2506 * 16777216f), (-1e+15f)), 1e+15f));
										let v2523 = u32(atomicAdd(&impulse_sums_[v2509 * 2u + 8u], i32(v2522.x)));
										let v2524 = (u32((v2523 > (v2522.x ^ 4294967295u))) + vec2u(v2522.y >> 0u, 0u).x);
										if (v2524 != 0u) {
											atomicAdd(&impulse_sums_[v2509 * 2u + 9u], i32(v2524));
										}
										let v2525 = wide_from_float(min(max((v2507 * 16777216f), (-1e+15f)), 1e+15f));
										let v2526 = u32(atomicAdd(&impulse_sums_[v2509 * 2u + 10u], i32(v2525.x)));
										let v2527 = (u32((v2526 > (v2525.x ^ 4294967295u))) + vec2u(v2525.y >> 0u, 0u).x);
										if (v2527 != 0u) {
											atomicAdd(&impulse_sums_[v2509 * 2u + 11u], i32(v2527));
										}
									}
								}
								v2381 = (v2367 + v2498);
								v2382 = (v2366 + v2497);
								v2383 = (v2365 + v2496);
							}
							v2377 = v2383;
							v2378 = v2382;
							v2379 = v2381;
						}
						let v2528 = stack[102u];
						var v2529 = v2379;
						var v2530 = v2378;
						var v2531 = v2377;
						if (v2528 > 1u) {
							let v2532 = (v46 * 2.4f);
							let v2533 = stack[109u];
							let v2534 = ((v2533 & 2097152u) != 0u);
							var v2535 = 1u;
							var v2536 = false;
							var v2537 = bool();
							loop {
								let v2538 = v2535;
								let v2539 = v2536;
								let v2540 = v2538 * 2u;
								let v2541 = stack[v2540 * 4u + 103u];
								let v2542 = bitcast<f32>(v2541);
								let v2543 = stack[v2540 * 4u + 104u];
								let v2544 = bitcast<f32>(v2543);
								let v2545 = stack[v2540 * 4u + 105u];
								let v2546 = bitcast<f32>(v2545);
								let v2547 = stack[v2540 * 4u + 109u];
								let v2548 = ((v2547 & 2097152u) == 0u);
								let v2549 = stack[v2540 * 4u + 108u];
								let v2550 = ((v2547 & 1048576u) != 0u);
								var v2551 = 0u;
								var v2552 = v2539;
								var v2553 = bool();
								loop {
									let v2554 = v2551;
									let v2555 = v2552;
									let v2556 = v2554 * 2u;
									let v2557 = stack[v2556 * 4u + 103u];
									let v2558 = stack[v2556 * 4u + 104u];
									let v2559 = stack[v2556 * 4u + 105u];
									let v2560 = (((v2542 * bitcast<f32>(v2557)) + (v2544 * bitcast<f32>(v2558))) + (v2546 * bitcast<f32>(v2559)));
									var v2561 = true;
									if (v2560 <= (-0.999f)) {
										let v2562 = stack[v2540 * 4u + 106u];
										let v2563 = stack[v2556 * 4u + 106u];
										v2561 = (!((bitcast<f32>(v2562) + bitcast<f32>(v2563)) > v2532));
									}
									var v2564 = true;
									if v2548 {
										let v2565 = stack[v2556 * 4u + 109u];
										v2564 = select(v2534, true, ((v2565 & 2097152u) != 0u));
									}
									let v2566 = stack[v2556 * 4u + 108u];
									var v2567 = false;
									if (!((v2549 == v2566) & v2564)) {
										let v2568 = ((v2560 > 0.95f) & (v2549 != v2566));
										var v2569 = (!v2568);
										if (!select(v2550, true, v2568)) {
											let v2570 = stack[v2556 * 4u + 109u];
											v2569 = select(((abs(v2560) > 0.1f) & v2561), true, ((v2570 & 1048576u) != 0u));
										}
										v2567 = v2569;
									}
									let v2571 = (v2555 | v2567);
									let v2572 = (v2554 + 1u);
									if (v2572 == v2538) {
										v2553 = v2571;
										break;
									}
									else {
										v2551 = v2572;
										v2552 = v2571;
										continue;
									}
								}
								let v2573 = (v2538 + 1u);
								if (v2573 == v2528) {
									v2537 = v2553;
									break;
								}
								else {
									v2535 = v2573;
									v2536 = v2553;
									continue;
								}
							}
							var v2574 = v2379;
							var v2575 = v2378;
							var v2576 = v2377;
							if v2537 {
								let v2577 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2578 = (signature_[13u].z == 0u);
								var v2579 = f32();
								var v2580 = f32();
								var v2581 = f32();
								var v2582 = f32();
								var v2583 = f32();
								var v2584 = f32();
								var v2585 = v2578;
								if (!v2578) {
									let v2586 = stack[108u];
									var v2587 = f32();
									var v2588 = f32();
									var v2589 = f32();
									var v2590 = f32();
									var v2591 = f32();
									var v2592 = f32();
									var v2593 = true;
									if (v2586 != 4294967295u) {
										let v2594 = signature_[13u].x;
										let v2595 = v2594 + (v2586 & 4095u) * 27u;
										let v2596 = colliders_[v2595 + 22u];
										let v2597 = colliders_[v2595 + 23u];
										let v2598 = bitcast<f32>(v2597.y);
										let v2599 = bitcast<f32>(v2597.z);
										let v2600 = bitcast<f32>(v2597.w);
										let v2601 = colliders_[v2595 + 21u];
										let v2602 = (v54 - bitcast<f32>(v2601.w));
										let v2603 = (v55 - bitcast<f32>(v2596.x));
										let v2604 = (v56 - bitcast<f32>(v2596.y));
										let v2605 = (bitcast<f32>(v2596.z) + ((v2599 * v2604) - (v2600 * v2603)));
										let v2606 = (bitcast<f32>(v2596.w) + ((v2600 * v2602) - (v2598 * v2604)));
										let v2607 = (bitcast<f32>(v2597.x) + ((v2598 * v2603) - (v2599 * v2602)));
										let v2608 = colliders_[v2595 + 2u];
										var v2609 = 0f;
										var v2610 = 0f;
										var v2611 = 0f;
										if (!(bitcast<f32>(v2608.z) == 0f)) {
											let v2612 = colliders_[v2595 + 19u];
											let v2613 = bitcast<f32>(v2612.z);
											let v2614 = bitcast<f32>(v2612.w);
											let v2615 = colliders_[v2595 + 20u];
											let v2616 = bitcast<f32>(v2615.x);
											let v2617 = (((v2602 * v2613) + (v2603 * v2614)) + (v2604 * v2616));
											let v2618 = bitcast<f32>(v2615.y);
											let v2619 = bitcast<f32>(v2615.z);
											let v2620 = bitcast<f32>(v2615.w);
											let v2621 = (((v2602 * v2618) + (v2603 * v2619)) + (v2604 * v2620));
											let v2622 = colliders_[v2595 + 21u];
											let v2623 = bitcast<f32>(v2622.x);
											let v2624 = bitcast<f32>(v2622.y);
											let v2625 = bitcast<f32>(v2622.z);
											let v2626 = (((v2602 * v2623) + (v2603 * v2624)) + (v2604 * v2625));
											let v2627 = colliders_[v2595 + 2u];
											let v2628 = bitcast<f32>(v2627.w);
											let v2629 = colliders_[v2595];
											let v2630 = (((v2586 | (v2533 << 12u)) >> 12u) * 3u);
											let v2631 = v2629.z + v2630;
											let v2632 = pool_[v2631];
											let v2633 = bitcast<f32>(v2632.x);
											let v2634 = bitcast<f32>(v2632.y);
											let v2635 = bitcast<f32>(v2632.z);
											let v2636 = pool_[v2631 + 1u];
											let v2637 = bitcast<f32>(v2636.x);
											let v2638 = bitcast<f32>(v2636.y);
											let v2639 = bitcast<f32>(v2636.z);
											let v2640 = pool_[v2631 + 2u];
											let v2641 = bitcast<f32>(v2640.x);
											let v2642 = bitcast<f32>(v2640.y);
											let v2643 = bitcast<f32>(v2640.z);
											var v2644 = v2633;
											var v2645 = v2634;
											var v2646 = v2635;
											var v2647 = v2637;
											var v2648 = v2638;
											var v2649 = v2639;
											var v2650 = v2641;
											var v2651 = v2642;
											var v2652 = v2643;
											if (!(v2628 == 0f)) {
												let v2653 = colliders_[v2595 + 2u];
												let v2654 = v2653.x + v2630;
												let v2655 = pool_[v2654];
												let v2656 = pool_[v2654 + 1u];
												let v2657 = pool_[v2654 + 2u];
												v2644 = (v2633 - (v2628 * bitcast<f32>(v2655.x)));
												v2645 = (v2634 - (v2628 * bitcast<f32>(v2655.y)));
												v2646 = (v2635 - (v2628 * bitcast<f32>(v2655.z)));
												v2647 = (v2637 - (v2628 * bitcast<f32>(v2656.x)));
												v2648 = (v2638 - (v2628 * bitcast<f32>(v2656.y)));
												v2649 = (v2639 - (v2628 * bitcast<f32>(v2656.z)));
												v2650 = (v2641 - (v2628 * bitcast<f32>(v2657.x)));
												v2651 = (v2642 - (v2628 * bitcast<f32>(v2657.y)));
												v2652 = (v2643 - (v2628 * bitcast<f32>(v2657.z)));
											}
											let v2658 = colliders_[v2595 + 7u];
											let v2659 = colliders_[v2595 + 8u];
											let v2660 = colliders_[v2595 + 9u];
											let v2661 = (((v2617 * bitcast<f32>(v2658.y)) + (v2621 * bitcast<f32>(v2659.x))) + (v2626 * bitcast<f32>(v2659.w)));
											let v2662 = (((v2617 * bitcast<f32>(v2658.z)) + (v2621 * bitcast<f32>(v2659.y))) + (v2626 * bitcast<f32>(v2660.x)));
											let v2663 = (((v2617 * bitcast<f32>(v2658.w)) + (v2621 * bitcast<f32>(v2659.z))) + (v2626 * bitcast<f32>(v2660.y)));
											let v2664 = (v2647 - v2644);
											let v2665 = (v2648 - v2645);
											let v2666 = (v2649 - v2646);
											let v2667 = (v2650 - v2644);
											let v2668 = (v2651 - v2645);
											let v2669 = (v2652 - v2646);
											let v2670 = ((v2665 * v2669) - (v2666 * v2668));
											let v2671 = ((v2666 * v2667) - (v2664 * v2669));
											let v2672 = ((v2664 * v2668) - (v2665 * v2667));
											let v2673 = (v2644 - v2661);
											let v2674 = (v2645 - v2662);
											let v2675 = (v2646 - v2663);
											let v2676 = (v2647 - v2661);
											let v2677 = (v2648 - v2662);
											let v2678 = (v2649 - v2663);
											let v2679 = (v2650 - v2661);
											let v2680 = (v2651 - v2662);
											let v2681 = (v2652 - v2663);
											let v2682 = max(((v2672 * ((v2676 * v2680) - (v2679 * v2677))) + ((v2670 * ((v2677 * v2681) - (v2680 * v2678))) + (v2671 * ((v2679 * v2678) - (v2676 * v2681))))), 1e-30f);
											let v2683 = max(((v2672 * ((v2679 * v2674) - (v2673 * v2680))) + ((v2670 * ((v2680 * v2675) - (v2674 * v2681))) + (v2671 * ((v2673 * v2681) - (v2679 * v2675))))), 1e-30f);
											let v2684 = max(((v2672 * ((v2673 * v2677) - (v2676 * v2674))) + ((v2670 * ((v2674 * v2678) - (v2677 * v2675))) + (v2671 * ((v2676 * v2675) - (v2673 * v2678))))), 1e-30f);
											let v2685 = (1f / (v2684 + (v2682 + v2683)));
											let v2686 = (v2682 * v2685);
											let v2687 = (v2683 * v2685);
											let v2688 = (v2684 * v2685);
											let v2689 = colliders_[v2595 + 2u];
											let v2690 = v2689.x + v2630;
											let v2691 = pool_[v2690];
											let v2692 = pool_[v2690 + 1u];
											let v2693 = pool_[v2690 + 2u];
											let v2694 = ((bitcast<f32>(v2693.x) * v2688) + ((bitcast<f32>(v2691.x) * v2686) + (bitcast<f32>(v2692.x) * v2687)));
											let v2695 = ((bitcast<f32>(v2693.y) * v2688) + ((bitcast<f32>(v2691.y) * v2686) + (bitcast<f32>(v2692.y) * v2687)));
											let v2696 = ((bitcast<f32>(v2693.z) * v2688) + ((bitcast<f32>(v2691.z) * v2686) + (bitcast<f32>(v2692.z) * v2687)));
											let v2697 = colliders_[v2595 + 5u];
											let v2698 = colliders_[v2595 + 6u];
											let v2699 = (((bitcast<f32>(v2697.x) * v2694) + (bitcast<f32>(v2697.w) * v2695)) + (v2696 * bitcast<f32>(v2698.z)));
											let v2700 = (((bitcast<f32>(v2697.y) * v2694) + (bitcast<f32>(v2698.x) * v2695)) + (v2696 * bitcast<f32>(v2698.w)));
											let v2701 = (((bitcast<f32>(v2697.z) * v2694) + (bitcast<f32>(v2698.y) * v2695)) + (v2696 * bitcast<f32>(v2658.x)));
											v2609 = (((v2616 * v2699) + (v2620 * v2700)) + (v2625 * v2701));
											v2610 = (((v2614 * v2699) + (v2619 * v2700)) + (v2624 * v2701));
											v2611 = (((v2613 * v2699) + (v2618 * v2700)) + (v2623 * v2701));
										}
										let v2702 = bitcast<f32>(signature_[6u].z);
										let v2703 = bitcast<f32>(signature_[6u].w);
										let v2704 = bitcast<f32>(signature_[7u].x);
										let v2705 = bitcast<f32>(signature_[5u].w);
										let v2706 = bitcast<f32>(signature_[6u].x);
										let v2707 = bitcast<f32>(signature_[6u].y);
										let v2708 = (v379 + bitcast<f32>(signature_[1u].y));
										let v2709 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2708 * v2705)));
										let v2710 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2708 * v2706)));
										let v2711 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2708 * v2707)));
										v2587 = (v2607 + v2609);
										v2588 = (v2606 + v2610);
										v2589 = (v2605 + v2611);
										v2590 = (v2705 + ((v2703 * v2711) - (v2704 * v2710)));
										v2591 = (v2706 + ((v2704 * v2709) - (v2702 * v2711)));
										v2592 = (v2707 + ((v2702 * v2710) - (v2703 * v2709)));
										v2593 = false;
									}
									v2579 = v2587;
									v2580 = v2588;
									v2581 = v2589;
									v2582 = v2590;
									v2583 = v2591;
									v2584 = v2592;
									v2585 = v2593;
								}
								var v2712 = v2584;
								var v2713 = v2583;
								var v2714 = v2582;
								var v2715 = v2581;
								var v2716 = v2580;
								var v2717 = v2579;
								if v2585 {
									let v2718 = (v379 + bitcast<f32>(signature_[1u].y));
									let v2719 = bitcast<f32>(signature_[6u].z);
									let v2720 = bitcast<f32>(signature_[6u].w);
									let v2721 = bitcast<f32>(signature_[7u].x);
									let v2722 = bitcast<f32>(signature_[5u].w);
									let v2723 = bitcast<f32>(signature_[6u].x);
									let v2724 = bitcast<f32>(signature_[6u].y);
									let v2725 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2718 * v2722)));
									let v2726 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2718 * v2723)));
									let v2727 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2718 * v2724)));
									let v2728 = (v2722 + ((v2720 * v2727) - (v2721 * v2726)));
									let v2729 = (v2723 + ((v2721 * v2725) - (v2719 * v2727)));
									let v2730 = (v2724 + ((v2719 * v2726) - (v2720 * v2725)));
									v2712 = v2730;
									v2713 = v2729;
									v2714 = v2728;
									v2715 = v2728;
									v2716 = v2729;
									v2717 = v2730;
								}
								let v2731 = (v2377 - v2715);
								let v2732 = (v2378 - v2716);
								let v2733 = (v2379 - v2717);
								let v2734 = signature_[13u].x;
								let v2735 = stack[103u];
								let v2736 = bitcast<f32>(v2735);
								let v2737 = stack[104u];
								let v2738 = bitcast<f32>(v2737);
								let v2739 = stack[105u];
								let v2740 = bitcast<f32>(v2739);
								let v2741 = stack[108u];
								let v2742 = (v2741 == 4294967295u);
								let v2743 = v2734 + v2741 * 27u;
								var v2744 = 0u;
								var v2745 = sqrt((((v2731 * v2731) + (v2732 * v2732)) + (v2733 * v2733)));
								var v2746 = f32();
								loop {
									let v2747 = v2744;
									let v2748 = v2745;
									let v2749 = v2747 * 2u;
									let v2750 = stack[v2749 * 4u + 103u];
									let v2751 = bitcast<f32>(v2750);
									let v2752 = stack[v2749 * 4u + 104u];
									let v2753 = bitcast<f32>(v2752);
									let v2754 = stack[v2749 * 4u + 105u];
									let v2755 = bitcast<f32>(v2754);
									let v2756 = stack[v2749 * 4u + 108u];
									let v2757 = (v2756 == 4294967295u);
									let v2758 = (!v2757);
									var v2759 = v2712;
									var v2760 = v2713;
									var v2761 = v2714;
									if (!select(v2757, true, v2578)) {
										let v2762 = v2734 + (v2756 & 4095u) * 27u;
										let v2763 = colliders_[v2762 + 22u];
										let v2764 = colliders_[v2762 + 23u];
										let v2765 = bitcast<f32>(v2764.y);
										let v2766 = bitcast<f32>(v2764.z);
										let v2767 = bitcast<f32>(v2764.w);
										let v2768 = colliders_[v2762 + 21u];
										let v2769 = (v54 - bitcast<f32>(v2768.w));
										let v2770 = (v55 - bitcast<f32>(v2763.x));
										let v2771 = (v56 - bitcast<f32>(v2763.y));
										let v2772 = (bitcast<f32>(v2763.z) + ((v2766 * v2771) - (v2767 * v2770)));
										let v2773 = (bitcast<f32>(v2763.w) + ((v2767 * v2769) - (v2765 * v2771)));
										let v2774 = (bitcast<f32>(v2764.x) + ((v2765 * v2770) - (v2766 * v2769)));
										let v2775 = colliders_[v2762 + 2u];
										var v2776 = 0f;
										var v2777 = 0f;
										var v2778 = 0f;
										if (!(bitcast<f32>(v2775.z) == 0f)) {
											let v2779 = stack[v2749 * 4u + 109u];
											let v2780 = colliders_[v2762 + 19u];
											let v2781 = bitcast<f32>(v2780.z);
											let v2782 = bitcast<f32>(v2780.w);
											let v2783 = colliders_[v2762 + 20u];
											let v2784 = bitcast<f32>(v2783.x);
											let v2785 = (((v2769 * v2781) + (v2770 * v2782)) + (v2771 * v2784));
											let v2786 = bitcast<f32>(v2783.y);
											let v2787 = bitcast<f32>(v2783.z);
											let v2788 = bitcast<f32>(v2783.w);
											let v2789 = (((v2769 * v2786) + (v2770 * v2787)) + (v2771 * v2788));
											let v2790 = colliders_[v2762 + 21u];
											let v2791 = bitcast<f32>(v2790.x);
											let v2792 = bitcast<f32>(v2790.y);
											let v2793 = bitcast<f32>(v2790.z);
											let v2794 = (((v2769 * v2791) + (v2770 * v2792)) + (v2771 * v2793));
											let v2795 = colliders_[v2762 + 2u];
											let v2796 = bitcast<f32>(v2795.w);
											let v2797 = colliders_[v2762];
											let v2798 = ((((v2779 << 12u) | v2756) >> 12u) * 3u);
											let v2799 = v2797.z + v2798;
											let v2800 = pool_[v2799];
											let v2801 = bitcast<f32>(v2800.x);
											let v2802 = bitcast<f32>(v2800.y);
											let v2803 = bitcast<f32>(v2800.z);
											let v2804 = pool_[v2799 + 1u];
											let v2805 = bitcast<f32>(v2804.x);
											let v2806 = bitcast<f32>(v2804.y);
											let v2807 = bitcast<f32>(v2804.z);
											let v2808 = pool_[v2799 + 2u];
											let v2809 = bitcast<f32>(v2808.x);
											let v2810 = bitcast<f32>(v2808.y);
											let v2811 = bitcast<f32>(v2808.z);
											var v2812 = v2801;
											var v2813 = v2802;
											var v2814 = v2803;
											var v2815 = v2805;
											var v2816 = v2806;
											var v2817 = v2807;
											var v2818 = v2809;
											var v2819 = v2810;
											var v2820 = v2811;
											if (!(v2796 == 0f)) {
												let v2821 = colliders_[v2762 + 2u];
												let v2822 = v2821.x + v2798;
												let v2823 = pool_[v2822];
												let v2824 = pool_[v2822 + 1u];
												let v2825 = pool_[v2822 + 2u];
												v2812 = (v2801 - (v2796 * bitcast<f32>(v2823.x)));
												v2813 = (v2802 - (v2796 * bitcast<f32>(v2823.y)));
												v2814 = (v2803 - (v2796 * bitcast<f32>(v2823.z)));
												v2815 = (v2805 - (v2796 * bitcast<f32>(v2824.x)));
												v2816 = (v2806 - (v2796 * bitcast<f32>(v2824.y)));
												v2817 = (v2807 - (v2796 * bitcast<f32>(v2824.z)));
												v2818 = (v2809 - (v2796 * bitcast<f32>(v2825.x)));
												v2819 = (v2810 - (v2796 * bitcast<f32>(v2825.y)));
												v2820 = (v2811 - (v2796 * bitcast<f32>(v2825.z)));
											}
											let v2826 = colliders_[v2762 + 7u];
											let v2827 = colliders_[v2762 + 8u];
											let v2828 = colliders_[v2762 + 9u];
											let v2829 = (((v2785 * bitcast<f32>(v2826.y)) + (v2789 * bitcast<f32>(v2827.x))) + (v2794 * bitcast<f32>(v2827.w)));
											let v2830 = (((v2785 * bitcast<f32>(v2826.z)) + (v2789 * bitcast<f32>(v2827.y))) + (v2794 * bitcast<f32>(v2828.x)));
											let v2831 = (((v2785 * bitcast<f32>(v2826.w)) + (v2789 * bitcast<f32>(v2827.z))) + (v2794 * bitcast<f32>(v2828.y)));
											let v2832 = (v2815 - v2812);
											let v2833 = (v2816 - v2813);
											let v2834 = (v2817 - v2814);
											let v2835 = (v2818 - v2812);
											let v2836 = (v2819 - v2813);
											let v2837 = (v2820 - v2814);
											let v2838 = ((v2833 * v2837) - (v2834 * v2836));
											let v2839 = ((v2834 * v2835) - (v2832 * v2837));
											let v2840 = ((v2832 * v2836) - (v2833 * v2835));
											let v2841 = (v2812 - v2829);
											let v2842 = (v2813 - v2830);
											let v2843 = (v2814 - v2831);
											let v2844 = (v2815 - v2829);
											let v2845 = (v2816 - v2830);
											let v2846 = (v2817 - v2831);
											let v2847 = (v2818 - v2829);
											let v2848 = (v2819 - v2830);
											let v2849 = (v2820 - v2831);
											let v2850 = max(((v2840 * ((v2844 * v2848) - (v2847 * v2845))) + ((v2838 * ((v2845 * v2849) - (v2848 * v2846))) + (v2839 * ((v2847 * v2846) - (v2844 * v2849))))), 1e-30f);
											let v2851 = max(((v2840 * ((v2847 * v2842) - (v2841 * v2848))) + ((v2838 * ((v2848 * v2843) - (v2842 * v2849))) + (v2839 * ((v2841 * v2849) - (v2847 * v2843))))), 1e-30f);
											let v2852 = max(((v2840 * ((v2841 * v2845) - (v2844 * v2842))) + ((v2838 * ((v2842 * v2846) - (v2845 * v2843))) + (v2839 * ((v2844 * v2843) - (v2841 * v2846))))), 1e-30f);
											let v2853 = (1f / (v2852 + (v2850 + v2851)));
											let v2854 = (v2850 * v2853);
											let v2855 = (v2851 * v2853);
											let v2856 = (v2852 * v2853);
											let v2857 = colliders_[v2762 + 2u];
											let v2858 = v2857.x + v2798;
											let v2859 = pool_[v2858];
											let v2860 = pool_[v2858 + 1u];
											let v2861 = pool_[v2858 + 2u];
											let v2862 = ((bitcast<f32>(v2861.x) * v2856) + ((bitcast<f32>(v2859.x) * v2854) + (bitcast<f32>(v2860.x) * v2855)));
											let v2863 = ((bitcast<f32>(v2861.y) * v2856) + ((bitcast<f32>(v2859.y) * v2854) + (bitcast<f32>(v2860.y) * v2855)));
											let v2864 = ((bitcast<f32>(v2861.z) * v2856) + ((bitcast<f32>(v2859.z) * v2854) + (bitcast<f32>(v2860.z) * v2855)));
											let v2865 = colliders_[v2762 + 5u];
											let v2866 = colliders_[v2762 + 6u];
											let v2867 = (((bitcast<f32>(v2865.x) * v2862) + (bitcast<f32>(v2865.w) * v2863)) + (v2864 * bitcast<f32>(v2866.z)));
											let v2868 = (((bitcast<f32>(v2865.y) * v2862) + (bitcast<f32>(v2866.x) * v2863)) + (v2864 * bitcast<f32>(v2866.w)));
											let v2869 = (((bitcast<f32>(v2865.z) * v2862) + (bitcast<f32>(v2866.y) * v2863)) + (v2864 * bitcast<f32>(v2826.x)));
											v2776 = (((v2784 * v2867) + (v2788 * v2868)) + (v2793 * v2869));
											v2777 = (((v2782 * v2867) + (v2787 * v2868)) + (v2792 * v2869));
											v2778 = (((v2781 * v2867) + (v2786 * v2868)) + (v2791 * v2869));
										}
										v2759 = (v2774 + v2776);
										v2760 = (v2773 + v2777);
										v2761 = (v2772 + v2778);
									}
									let v2870 = (v2761 - v2715);
									let v2871 = (v2760 - v2716);
									let v2872 = (v2759 - v2717);
									let v2873 = ((((v2751 - v2736) * v2870) + ((v2753 - v2738) * v2871)) + ((v2755 - v2740) * v2872));
									var v2874 = 4e+01f;
									if v2758 {
										let v2875 = v2734 + v2756 * 27u;
										let v2876 = colliders_[v2875 + 24u];
										var v2877 = 4e+01f;
										if (!select(v2742, true, (v2876.w == 4294967295u))) {
											let v2878 = colliders_[v2743 + 24u];
											v2877 = select(3f, 4e+01f, (v2878.w == 4294967295u));
										}
										v2874 = v2877;
									}
									let v2879 = max(max(((v2873 * 0.5f) * 2e+02f), (sqrt((((v2870 * v2870) + (v2871 * v2871)) + (v2872 * v2872))) * v2874)), v2748);
									let v2880 = (v2747 + 1u);
									if (v2880 == v2528) {
										v2746 = v2879;
										break;
									}
									else {
										v2744 = v2880;
										v2745 = v2879;
										continue;
									}
								}
								let v2881 = ((v50 * 0.6f) * sqrt((abs(v58) / v2577)));
								var v2882 = v2379;
								var v2883 = v2378;
								var v2884 = v2377;
								if (!(v2746 >= v2881)) {
									let v2885 = (((1f - (v2746 / v2881)) * 0.5f) / f32(v2528));
									let v2886 = (v2577 * v2885);
									let v2887 = wide_from_float(min(max((v2886 * 16777216f), (-1e+15f)), 1e+15f));
									let v2888 = (v2887.x ^ 4294967295u);
									let v2889 = vec2u(v2887.y >> 0u, 0u).x;
									let v2890 = signature_[15u].x;
									let v2891 = signature_[14u].x;
									var v2892 = 0u;
									var v2893 = v2379;
									var v2894 = v2378;
									var v2895 = v2377;
									var v2896 = f32();
									var v2897 = f32();
									var v2898 = f32();
									loop {
										let v2899 = v2892;
										let v2900 = v2893;
										let v2901 = v2894;
										let v2902 = v2895;
										let v2903 = v2899 * 2u;
										let v2904 = stack[v2903 * 4u + 108u];
										let v2905 = (v2904 == 4294967295u);
										let v2906 = (!v2905);
										var v2907 = v2712;
										var v2908 = v2713;
										var v2909 = v2714;
										if (!select(v2905, true, v2578)) {
											let v2910 = v2734 + (v2904 & 4095u) * 27u;
											let v2911 = colliders_[v2910 + 22u];
											let v2912 = colliders_[v2910 + 23u];
											let v2913 = bitcast<f32>(v2912.y);
											let v2914 = bitcast<f32>(v2912.z);
											let v2915 = bitcast<f32>(v2912.w);
											let v2916 = colliders_[v2910 + 21u];
											let v2917 = (v54 - bitcast<f32>(v2916.w));
											let v2918 = (v55 - bitcast<f32>(v2911.x));
											let v2919 = (v56 - bitcast<f32>(v2911.y));
											let v2920 = (bitcast<f32>(v2911.z) + ((v2914 * v2919) - (v2915 * v2918)));
											let v2921 = (bitcast<f32>(v2911.w) + ((v2915 * v2917) - (v2913 * v2919)));
											let v2922 = (bitcast<f32>(v2912.x) + ((v2913 * v2918) - (v2914 * v2917)));
											let v2923 = colliders_[v2910 + 2u];
											var v2924 = 0f;
											var v2925 = 0f;
											var v2926 = 0f;
											if (!(bitcast<f32>(v2923.z) == 0f)) {
												let v2927 = stack[v2903 * 4u + 109u];
												let v2928 = colliders_[v2910 + 19u];
												let v2929 = bitcast<f32>(v2928.z);
												let v2930 = bitcast<f32>(v2928.w);
												let v2931 = colliders_[v2910 + 20u];
												let v2932 = bitcast<f32>(v2931.x);
												let v2933 = (((v2917 * v2929) + (v2918 * v2930)) + (v2919 * v2932));
												let v2934 = bitcast<f32>(v2931.y);
												let v2935 = bitcast<f32>(v2931.z);
												let v2936 = bitcast<f32>(v2931.w);
												let v2937 = (((v2917 * v2934) + (v2918 * v2935)) + (v2919 * v2936));
												let v2938 = colliders_[v2910 + 21u];
												let v2939 = bitcast<f32>(v2938.x);
												let v2940 = bitcast<f32>(v2938.y);
												let v2941 = bitcast<f32>(v2938.z);
												let v2942 = (((v2917 * v2939) + (v2918 * v2940)) + (v2919 * v2941));
												let v2943 = colliders_[v2910 + 2u];
												let v2944 = bitcast<f32>(v2943.w);
												let v2945 = colliders_[v2910];
												let v2946 = ((((v2927 << 12u) | v2904) >> 12u) * 3u);
												let v2947 = v2945.z + v2946;
												let v2948 = pool_[v2947];
												let v2949 = bitcast<f32>(v2948.x);
												let v2950 = bitcast<f32>(v2948.y);
												let v2951 = bitcast<f32>(v2948.z);
												let v2952 = pool_[v2947 + 1u];
												let v2953 = bitcast<f32>(v2952.x);
												let v2954 = bitcast<f32>(v2952.y);
												let v2955 = bitcast<f32>(v2952.z);
												let v2956 = pool_[v2947 + 2u];
												let v2957 = bitcast<f32>(v2956.x);
												let v2958 = bitcast<f32>(v2956.y);
												let v2959 = bitcast<f32>(v2956.z);
												var v2960 = v2949;
												var v2961 = v2950;
												var v2962 = v2951;
												var v2963 = v2953;
												var v2964 = v2954;
												var v2965 = v2955;
												var v2966 = v2957;
												var v2967 = v2958;
												var v2968 = v2959;
												if (!(v2944 == 0f)) {
													let v2969 = colliders_[v2910 + 2u];
													let v2970 = v2969.x + v2946;
													let v2971 = pool_[v2970];
													let v2972 = pool_[v2970 + 1u];
													let v2973 = pool_[v2970 + 2u];
													v2960 = (v2949 - (v2944 * bitcast<f32>(v2971.x)));
													v2961 = (v2950 - (v2944 * bitcast<f32>(v2971.y)));
													v2962 = (v2951 - (v2944 * bitcast<f32>(v2971.z)));
													v2963 = (v2953 - (v2944 * bitcast<f32>(v2972.x)));
													v2964 = (v2954 - (v2944 * bitcast<f32>(v2972.y)));
													v2965 = (v2955 - (v2944 * bitcast<f32>(v2972.z)));
													v2966 = (v2957 - (v2944 * bitcast<f32>(v2973.x)));
													v2967 = (v2958 - (v2944 * bitcast<f32>(v2973.y)));
													v2968 = (v2959 - (v2944 * bitcast<f32>(v2973.z)));
												}
												let v2974 = colliders_[v2910 + 7u];
												let v2975 = colliders_[v2910 + 8u];
												let v2976 = colliders_[v2910 + 9u];
												let v2977 = (((v2933 * bitcast<f32>(v2974.y)) + (v2937 * bitcast<f32>(v2975.x))) + (v2942 * bitcast<f32>(v2975.w)));
												let v2978 = (((v2933 * bitcast<f32>(v2974.z)) + (v2937 * bitcast<f32>(v2975.y))) + (v2942 * bitcast<f32>(v2976.x)));
												let v2979 = (((v2933 * bitcast<f32>(v2974.w)) + (v2937 * bitcast<f32>(v2975.z))) + (v2942 * bitcast<f32>(v2976.y)));
												let v2980 = (v2963 - v2960);
												let v2981 = (v2964 - v2961);
												let v2982 = (v2965 - v2962);
												let v2983 = (v2966 - v2960);
												let v2984 = (v2967 - v2961);
												let v2985 = (v2968 - v2962);
												let v2986 = ((v2981 * v2985) - (v2982 * v2984));
												let v2987 = ((v2982 * v2983) - (v2980 * v2985));
												let v2988 = ((v2980 * v2984) - (v2981 * v2983));
												let v2989 = (v2960 - v2977);
												let v2990 = (v2961 - v2978);
												let v2991 = (v2962 - v2979);
												let v2992 = (v2963 - v2977);
												let v2993 = (v2964 - v2978);
												let v2994 = (v2965 - v2979);
												let v2995 = (v2966 - v2977);
												let v2996 = (v2967 - v2978);
												let v2997 = (v2968 - v2979);
												let v2998 = max(((v2988 * ((v2992 * v2996) - (v2995 * v2993))) + ((v2986 * ((v2993 * v2997) - (v2996 * v2994))) + (v2987 * ((v2995 * v2994) - (v2992 * v2997))))), 1e-30f);
												let v2999 = max(((v2988 * ((v2995 * v2990) - (v2989 * v2996))) + ((v2986 * ((v2996 * v2991) - (v2990 * v2997))) + (v2987 * ((v2989 * v2997) - (v2995 * v2991))))), 1e-30f);
												let v3000 = max(((v2988 * ((v2989 * v2993) - (v2992 * v2990))) + ((v2986 * ((v2990 * v2994) - (v2993 * v2991))) + (v2987 * ((v2992 * v2991) - (v2989 * v2994))))), 1e-30f);
												let v3001 = (1f / (v3000 + (v2998 + v2999)));
												let v3002 = (v2998 * v3001);
												let v3003 = (v2999 * v3001);
												let v3004 = (v3000 * v3001);
												let v3005 = colliders_[v2910 + 2u];
												let v3006 = v3005.x + v2946;
												let v3007 = pool_[v3006];
												let v3008 = pool_[v3006 + 1u];
												let v3009 = pool_[v3006 + 2u];
												let v3010 = ((bitcast<f32>(v3009.x) * v3004) + ((bitcast<f32>(v3007.x) * v3002) + (bitcast<f32>(v3008.x) * v3003)));
												let v3011 = ((bitcast<f32>(v3009.y) * v3004) + ((bitcast<f32>(v3007.y) * v3002) + (bitcast<f32>(v3008.y) * v3003)));
												let v3012 = ((bitcast<f32>(v3009.z) * v3004) + ((bitcast<f32>(v3007.z) * v3002) + (bitcast<f32>(v3008.z) * v3003)));
												let v3013 = colliders_[v2910 + 5u];
												let v3014 = colliders_[v2910 + 6u];
												let v3015 = (((bitcast<f32>(v3013.x) * v3010) + (bitcast<f32>(v3013.w) * v3011)) + (v3012 * bitcast<f32>(v3014.z)));
												let v3016 = (((bitcast<f32>(v3013.y) * v3010) + (bitcast<f32>(v3014.x) * v3011)) + (v3012 * bitcast<f32>(v3014.w)));
												let v3017 = (((bitcast<f32>(v3013.z) * v3010) + (bitcast<f32>(v3014.y) * v3011)) + (v3012 * bitcast<f32>(v2974.x)));
												v2924 = (((v2932 * v3015) + (v2936 * v3016)) + (v2941 * v3017));
												v2925 = (((v2930 * v3015) + (v2935 * v3016)) + (v2940 * v3017));
												v2926 = (((v2929 * v3015) + (v2934 * v3016)) + (v2939 * v3017));
											}
											v2907 = (v2922 + v2924);
											v2908 = (v2921 + v2925);
											v2909 = (v2920 + v2926);
										}
										let v3018 = (v2885 * (v2909 - v2377));
										let v3019 = (v2885 * (v2908 - v2378));
										let v3020 = (v2885 * (v2907 - v2379));
										let v3021 = (v2902 + v3018);
										let v3022 = (v2901 + v3019);
										let v3023 = (v2900 + v3020);
										let v3024 = (v2577 * v3018);
										let v3025 = (v2577 * v3019);
										let v3026 = (v2577 * v3020);
										if v2906 {
											let v3027 = v2734 + v2904 * 27u;
											let v3028 = colliders_[v3027 + 24u];
											let v3029 = bitcast<f32>(v3028.z);
											if (!(v3029 == 0f)) {
												if (!((((v3024 * v3024) + (v3025 * v3025)) + (v3026 * v3026)) == 0f)) {
													let v3030 = colliders_[v3027 + 21u];
													let v3031 = colliders_[v3027 + 22u];
													let v3032 = (v54 - bitcast<f32>(v3030.w));
													let v3033 = (v55 - bitcast<f32>(v3031.x));
													let v3034 = (v56 - bitcast<f32>(v3031.y));
													let v3035 = (1f / v3029);
													let v3036 = (v3035 * ((v3025 * v3034) - (v3026 * v3033)));
													let v3037 = (v3035 * ((v3026 * v3032) - (v3024 * v3034)));
													let v3038 = (v3035 * ((v3024 * v3033) - (v3025 * v3032)));
													let v3039 = v2890 * 2u + v2904 * 31u;
													let v3040 = wide_from_float(min(max((v3024 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3041 = u32(atomicAdd(&impulse_sums_[v3039 * 2u], i32(v3040.x)));
													let v3042 = (u32((v3041 > (v3040.x ^ 4294967295u))) + vec2u(v3040.y >> 0u, 0u).x);
													if (v3042 != 0u) {
														atomicAdd(&impulse_sums_[v3039 * 2u + 1u], i32(v3042));
													}
													let v3043 = wide_from_float(min(max((v3025 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3044 = u32(atomicAdd(&impulse_sums_[v3039 * 2u + 2u], i32(v3043.x)));
													let v3045 = (u32((v3044 > (v3043.x ^ 4294967295u))) + vec2u(v3043.y >> 0u, 0u).x);
													if (v3045 != 0u) {
														atomicAdd(&impulse_sums_[v3039 * 2u + 3u], i32(v3045));
													}
													let v3046 = wide_from_float(min(max((v3026 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3047 = u32(atomicAdd(&impulse_sums_[v3039 * 2u + 4u], i32(v3046.x)));
													let v3048 = (u32((v3047 > (v3046.x ^ 4294967295u))) + vec2u(v3046.y >> 0u, 0u).x);
													if (v3048 != 0u) {
														atomicAdd(&impulse_sums_[v3039 * 2u + 5u], i32(v3048));
													}
													let v3049 = wide_from_float(min(max((v3036 * 16777216f), (-1e+15f)), 1e+15f));
													let v3050 = u32(atomicAdd(&impulse_sums_[v3039 * 2u + 6u], i32(v3049.x)));
													let v3051 = (u32((v3050 > (v3049.x ^ 4294967295u))) + vec2u(v3049.y >> 0u, 0u).x);
													if (v3051 != 0u) {
														atomicAdd(&impulse_sums_[v3039 * 2u + 7u], i32(v3051));
													}
													let v3052 = wide_from_float(min(max((v3037 * 16777216f), (-1e+15f)), 1e+15f));
													let v3053 = u32(atomicAdd(&impulse_sums_[v3039 * 2u + 8u], i32(v3052.x)));
													let v3054 = (u32((v3053 > (v3052.x ^ 4294967295u))) + vec2u(v3052.y >> 0u, 0u).x);
													if (v3054 != 0u) {
														atomicAdd(&impulse_sums_[v3039 * 2u + 9u], i32(v3054));
													}
													let v3055 = wide_from_float(min(max((v3038 * 16777216f), (-1e+15f)), 1e+15f));
													let v3056 = u32(atomicAdd(&impulse_sums_[v3039 * 2u + 10u], i32(v3055.x)));
													let v3057 = (u32((v3056 > (v3055.x ^ 4294967295u))) + vec2u(v3055.y >> 0u, 0u).x);
													if (v3057 != 0u) {
														atomicAdd(&impulse_sums_[v3039 * 2u + 11u], i32(v3057));
													}
												}
											}
											let v3058 = colliders_[v3027 + 24u];
											if (v3058.w != 4294967295u) {
												let v3059 = v2891 * 2u + v3058.w * 77u;
												let v3060 = bodies_[v3059 + 4u];
												let v3061 = bodies_[v3059 + 5u];
												let v3062 = (v54 - bitcast<f32>(v3060.y));
												let v3063 = (v55 - bitcast<f32>(v3061.x));
												let v3064 = (v56 - bitcast<f32>(v3061.y));
												let v3065 = bodies_[v3059 + 66u];
												let v3066 = (v3063 * 0f);
												let v3067 = (v3064 * 0f);
												let v3068 = (v3066 - v3067);
												let v3069 = (v3062 * 0f);
												let v3070 = (v3064 - v3069);
												let v3071 = (v3069 - v3063);
												let v3072 = bitcast<f32>(v3065.y);
												let v3073 = bodies_[v3059 + 67u];
												let v3074 = bitcast<f32>(v3073.x);
												let v3075 = bitcast<f32>(v3073.y);
												let v3076 = bodies_[v3059 + 68u];
												let v3077 = bitcast<f32>(v3076.x);
												let v3078 = bitcast<f32>(v3076.y);
												let v3079 = bodies_[v3059 + 69u];
												let v3080 = bitcast<f32>(v3079.x);
												let v3081 = bitcast<f32>(v3079.y);
												let v3082 = bodies_[v3059 + 70u];
												let v3083 = bitcast<f32>(v3082.x);
												let v3084 = bitcast<f32>(v3082.y);
												let v3085 = (((v3068 * (((v3072 * v3068) + (v3070 * v3077)) + (v3071 * v3081))) + (v3070 * (((v3074 * v3068) + (v3070 * v3078)) + (v3071 * v3083)))) + (v3071 * (((v3068 * v3075) + (v3070 * v3080)) + (v3071 * v3084))));
												let v3086 = (v3066 - v3064);
												let v3087 = (v3067 - v3069);
												let v3088 = (v3062 - v3066);
												let v3089 = (((v3086 * (((v3072 * v3086) + (v3087 * v3077)) + (v3088 * v3081))) + (v3087 * (((v3086 * v3074) + (v3087 * v3078)) + (v3088 * v3083)))) + (v3088 * (((v3086 * v3075) + (v3087 * v3080)) + (v3088 * v3084))));
												let v3090 = (v3063 - v3067);
												let v3091 = (v3067 - v3062);
												let v3092 = (v3069 - v3066);
												let v3093 = (((v3090 * (((v3072 * v3090) + (v3091 * v3077)) + (v3092 * v3081))) + (v3091 * (((v3074 * v3090) + (v3091 * v3078)) + (v3092 * v3083)))) + (v3092 * (((v3090 * v3075) + (v3091 * v3080)) + (v3092 * v3084))));
												let v3094 = v2890 * 2u + v2904 * 31u;
												let v3095 = wide_from_float(min(max(((v2886 * (bitcast<f32>(v3065.x) + ((v3093 + (v3085 + v3089)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v3096 = u32(atomicAdd(&impulse_sums_[v3094 * 2u + 12u], i32(v3095.x)));
												let v3097 = (u32((v3096 > (v3095.x ^ 4294967295u))) + vec2u(v3095.y >> 0u, 0u).x);
												if (v3097 != 0u) {
													atomicAdd(&impulse_sums_[v3094 * 2u + 13u], i32(v3097));
												}
												let v3098 = u32(atomicAdd(&impulse_sums_[v3094 * 2u + 14u], i32(v2887.x)));
												let v3099 = (u32((v3098 > v2888)) + v2889);
												if (v3099 != 0u) {
													atomicAdd(&impulse_sums_[v3094 * 2u + 15u], i32(v3099));
												}
											}
										}
										let v3100 = (v2899 + 1u);
										let v3101 = stack[102u];
										if (v3100 >= v3101) {
											v2896 = v3021;
											v2897 = v3022;
											v2898 = v3023;
											break;
										}
										else {
											v2892 = v3100;
											v2893 = v3023;
											v2894 = v3022;
											v2895 = v3021;
											continue;
										}
									}
									v2882 = v2898;
									v2883 = v2897;
									v2884 = v2896;
								}
								v2574 = v2882;
								v2575 = v2883;
								v2576 = v2884;
							}
							v2529 = v2574;
							v2530 = v2575;
							v2531 = v2576;
						}
						v2368 = v2529;
						v2369 = v2530;
						v2370 = v2531;
					}
					var v3102 = v2370;
					var v3103 = v2369;
					var v3104 = v2368;
					if v74 {
						let v3105 = stack[102u];
						var v3106 = v2368;
						var v3107 = v2369;
						var v3108 = v2370;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v3105 != 0u)) {
							let v3109 = (signature_[13u].z == 0u);
							let v3110 = signature_[13u].x;
							let v3111 = (v379 + bitcast<f32>(signature_[1u].y));
							let v3112 = bitcast<f32>(signature_[6u].z);
							let v3113 = bitcast<f32>(signature_[6u].w);
							let v3114 = bitcast<f32>(signature_[7u].x);
							let v3115 = bitcast<f32>(signature_[5u].w);
							let v3116 = bitcast<f32>(signature_[6u].x);
							let v3117 = bitcast<f32>(signature_[6u].y);
							let v3118 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3111 * v3115)));
							let v3119 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3111 * v3116)));
							let v3120 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3111 * v3117)));
							let v3121 = (v3115 + ((v3113 * v3120) - (v3114 * v3119)));
							let v3122 = (v3116 + ((v3114 * v3118) - (v3112 * v3120)));
							let v3123 = (v3117 + ((v3112 * v3119) - (v3113 * v3118)));
							let v3124 = (v46 * v47);
							let v3125 = signature_[15u].x;
							let v3126 = signature_[14u].x;
							var v3127 = 0u;
							var v3128 = v2368;
							var v3129 = v2369;
							var v3130 = v2370;
							var v3131 = f32();
							var v3132 = f32();
							var v3133 = f32();
							loop {
								let v3134 = v3127;
								let v3135 = v3128;
								let v3136 = v3129;
								let v3137 = v3130;
								let v3138 = v3134 * 2u;
								let v3139 = stack[v3138 * 4u + 103u];
								let v3140 = bitcast<f32>(v3139);
								let v3141 = stack[v3138 * 4u + 104u];
								let v3142 = bitcast<f32>(v3141);
								let v3143 = stack[v3138 * 4u + 105u];
								let v3144 = bitcast<f32>(v3143);
								let v3145 = stack[v3138 * 4u + 106u];
								let v3146 = bitcast<f32>(v3145);
								let v3147 = stack[v3138 * 4u + 107u];
								let v3148 = bitcast<f32>(v3147);
								let v3149 = stack[v3138 * 4u + 108u];
								let v3150 = (v3149 == 4294967295u);
								let v3151 = (!v3150);
								var v3152 = v3123;
								var v3153 = v3122;
								var v3154 = v3121;
								if (!select(v3150, true, v3109)) {
									let v3155 = v3110 + (v3149 & 4095u) * 27u;
									let v3156 = colliders_[v3155 + 22u];
									let v3157 = colliders_[v3155 + 23u];
									let v3158 = bitcast<f32>(v3157.y);
									let v3159 = bitcast<f32>(v3157.z);
									let v3160 = bitcast<f32>(v3157.w);
									let v3161 = colliders_[v3155 + 21u];
									let v3162 = (v54 - bitcast<f32>(v3161.w));
									let v3163 = (v55 - bitcast<f32>(v3156.x));
									let v3164 = (v56 - bitcast<f32>(v3156.y));
									let v3165 = (bitcast<f32>(v3156.z) + ((v3159 * v3164) - (v3160 * v3163)));
									let v3166 = (bitcast<f32>(v3156.w) + ((v3160 * v3162) - (v3158 * v3164)));
									let v3167 = (bitcast<f32>(v3157.x) + ((v3158 * v3163) - (v3159 * v3162)));
									let v3168 = colliders_[v3155 + 2u];
									var v3169 = 0f;
									var v3170 = 0f;
									var v3171 = 0f;
									if (!(bitcast<f32>(v3168.z) == 0f)) {
										let v3172 = stack[v3138 * 4u + 109u];
										let v3173 = colliders_[v3155 + 19u];
										let v3174 = bitcast<f32>(v3173.z);
										let v3175 = bitcast<f32>(v3173.w);
										let v3176 = colliders_[v3155 + 20u];
										let v3177 = bitcast<f32>(v3176.x);
										let v3178 = (((v3162 * v3174) + (v3163 * v3175)) + (v3164 * v3177));
										let v3179 = bitcast<f32>(v3176.y);
										let v3180 = bitcast<f32>(v3176.z);
										let v3181 = bitcast<f32>(v3176.w);
										let v3182 = (((v3162 * v3179) + (v3163 * v3180)) + (v3164 * v3181));
										let v3183 = colliders_[v3155 + 21u];
										let v3184 = bitcast<f32>(v3183.x);
										let v3185 = bitcast<f32>(v3183.y);
										let v3186 = bitcast<f32>(v3183.z);
										let v3187 = (((v3162 * v3184) + (v3163 * v3185)) + (v3164 * v3186));
										let v3188 = colliders_[v3155 + 2u];
										let v3189 = bitcast<f32>(v3188.w);
										let v3190 = colliders_[v3155];
										let v3191 = ((((v3172 << 12u) | v3149) >> 12u) * 3u);
										let v3192 = v3190.z + v3191;
										let v3193 = pool_[v3192];
										let v3194 = bitcast<f32>(v3193.x);
										let v3195 = bitcast<f32>(v3193.y);
										let v3196 = bitcast<f32>(v3193.z);
										let v3197 = pool_[v3192 + 1u];
										let v3198 = bitcast<f32>(v3197.x);
										let v3199 = bitcast<f32>(v3197.y);
										let v3200 = bitcast<f32>(v3197.z);
										let v3201 = pool_[v3192 + 2u];
										let v3202 = bitcast<f32>(v3201.x);
										let v3203 = bitcast<f32>(v3201.y);
										let v3204 = bitcast<f32>(v3201.z);
										var v3205 = v3194;
										var v3206 = v3195;
										var v3207 = v3196;
										var v3208 = v3198;
										var v3209 = v3199;
										var v3210 = v3200;
										var v3211 = v3202;
										var v3212 = v3203;
										var v3213 = v3204;
										if (!(v3189 == 0f)) {
											let v3214 = colliders_[v3155 + 2u];
											let v3215 = v3214.x + v3191;
											let v3216 = pool_[v3215];
											let v3217 = pool_[v3215 + 1u];
											let v3218 = pool_[v3215 + 2u];
											v3205 = (v3194 - (v3189 * bitcast<f32>(v3216.x)));
											v3206 = (v3195 - (v3189 * bitcast<f32>(v3216.y)));
											v3207 = (v3196 - (v3189 * bitcast<f32>(v3216.z)));
											v3208 = (v3198 - (v3189 * bitcast<f32>(v3217.x)));
											v3209 = (v3199 - (v3189 * bitcast<f32>(v3217.y)));
											v3210 = (v3200 - (v3189 * bitcast<f32>(v3217.z)));
											v3211 = (v3202 - (v3189 * bitcast<f32>(v3218.x)));
											v3212 = (v3203 - (v3189 * bitcast<f32>(v3218.y)));
											v3213 = (v3204 - (v3189 * bitcast<f32>(v3218.z)));
										}
										let v3219 = colliders_[v3155 + 7u];
										let v3220 = colliders_[v3155 + 8u];
										let v3221 = colliders_[v3155 + 9u];
										let v3222 = (((v3178 * bitcast<f32>(v3219.y)) + (v3182 * bitcast<f32>(v3220.x))) + (v3187 * bitcast<f32>(v3220.w)));
										let v3223 = (((v3178 * bitcast<f32>(v3219.z)) + (v3182 * bitcast<f32>(v3220.y))) + (v3187 * bitcast<f32>(v3221.x)));
										let v3224 = (((v3178 * bitcast<f32>(v3219.w)) + (v3182 * bitcast<f32>(v3220.z))) + (v3187 * bitcast<f32>(v3221.y)));
										let v3225 = (v3208 - v3205);
										let v3226 = (v3209 - v3206);
										let v3227 = (v3210 - v3207);
										let v3228 = (v3211 - v3205);
										let v3229 = (v3212 - v3206);
										let v3230 = (v3213 - v3207);
										let v3231 = ((v3226 * v3230) - (v3227 * v3229));
										let v3232 = ((v3227 * v3228) - (v3225 * v3230));
										let v3233 = ((v3225 * v3229) - (v3226 * v3228));
										let v3234 = (v3205 - v3222);
										let v3235 = (v3206 - v3223);
										let v3236 = (v3207 - v3224);
										let v3237 = (v3208 - v3222);
										let v3238 = (v3209 - v3223);
										let v3239 = (v3210 - v3224);
										let v3240 = (v3211 - v3222);
										let v3241 = (v3212 - v3223);
										let v3242 = (v3213 - v3224);
										let v3243 = max(((v3233 * ((v3237 * v3241) - (v3240 * v3238))) + ((v3231 * ((v3238 * v3242) - (v3241 * v3239))) + (v3232 * ((v3240 * v3239) - (v3237 * v3242))))), 1e-30f);
										let v3244 = max(((v3233 * ((v3240 * v3235) - (v3234 * v3241))) + ((v3231 * ((v3241 * v3236) - (v3235 * v3242))) + (v3232 * ((v3234 * v3242) - (v3240 * v3236))))), 1e-30f);
										let v3245 = max(((v3233 * ((v3234 * v3238) - (v3237 * v3235))) + ((v3231 * ((v3235 * v3239) - (v3238 * v3236))) + (v3232 * ((v3237 * v3236) - (v3234 * v3239))))), 1e-30f);
										let v3246 = (1f / (v3245 + (v3243 + v3244)));
										let v3247 = (v3243 * v3246);
										let v3248 = (v3244 * v3246);
										let v3249 = (v3245 * v3246);
										let v3250 = colliders_[v3155 + 2u];
										let v3251 = v3250.x + v3191;
										let v3252 = pool_[v3251];
										let v3253 = pool_[v3251 + 1u];
										let v3254 = pool_[v3251 + 2u];
										let v3255 = ((bitcast<f32>(v3254.x) * v3249) + ((bitcast<f32>(v3252.x) * v3247) + (bitcast<f32>(v3253.x) * v3248)));
										let v3256 = ((bitcast<f32>(v3254.y) * v3249) + ((bitcast<f32>(v3252.y) * v3247) + (bitcast<f32>(v3253.y) * v3248)));
										let v3257 = ((bitcast<f32>(v3254.z) * v3249) + ((bitcast<f32>(v3252.z) * v3247) + (bitcast<f32>(v3253.z) * v3248)));
										let v3258 = colliders_[v3155 + 5u];
										let v3259 = colliders_[v3155 + 6u];
										let v3260 = (((bitcast<f32>(v3258.x) * v3255) + (bitcast<f32>(v3258.w) * v3256)) + (v3257 * bitcast<f32>(v3259.z)));
										let v3261 = (((bitcast<f32>(v3258.y) * v3255) + (bitcast<f32>(v3259.x) * v3256)) + (v3257 * bitcast<f32>(v3259.w)));
										let v3262 = (((bitcast<f32>(v3258.z) * v3255) + (bitcast<f32>(v3259.y) * v3256)) + (v3257 * bitcast<f32>(v3219.x)));
										v3169 = (((v3177 * v3260) + (v3181 * v3261)) + (v3186 * v3262));
										v3170 = (((v3175 * v3260) + (v3180 * v3261)) + (v3185 * v3262));
										v3171 = (((v3174 * v3260) + (v3179 * v3261)) + (v3184 * v3262));
									}
									v3152 = (v3167 + v3169);
									v3153 = (v3166 + v3170);
									v3154 = (v3165 + v3171);
								}
								let v3263 = (((v3140 * (v3137 - v3154)) + (v3142 * (v3136 - v3153))) + (v3144 * (v3135 - v3152)));
								var v3264 = v3137;
								var v3265 = v3136;
								var v3266 = v3135;
								if (!((materials_[v66 + 4u].x != 0u) | (v3263 <= 0f))) {
									var v3267 = v3150;
									if v3151 {
										let v3268 = v3110 + v3149 * 27u;
										let v3269 = colliders_[v3268 + 24u];
										v3267 = (!(bitcast<f32>(v3269.x) >= 0f));
									}
									var v3270 = v3135;
									var v3271 = v3136;
									var v3272 = v3137;
									if v3267 {
										let v3273 = ((v379 * (((v3148 * min(max(((1.6f - (v3146 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3124);
										let v3274 = (v3273 / (v3273 + 1f));
										let v3275 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3274 * (-v3263)));
										let v3276 = (v3140 * v3275);
										let v3277 = (v3142 * v3275);
										let v3278 = (v3144 * v3275);
										var v3279 = false;
										if v3151 {
											let v3280 = v3110 + v3149 * 27u;
											let v3281 = colliders_[v3280 + 24u];
											let v3282 = bitcast<f32>(v3281.z);
											if (!(v3282 == 0f)) {
												if (!(((v3278 * v3278) + ((v3276 * v3276) + (v3277 * v3277))) == 0f)) {
													let v3283 = colliders_[v3280 + 21u];
													let v3284 = colliders_[v3280 + 22u];
													let v3285 = (v54 - bitcast<f32>(v3283.w));
													let v3286 = (v55 - bitcast<f32>(v3284.x));
													let v3287 = (v56 - bitcast<f32>(v3284.y));
													let v3288 = (1f / v3282);
													let v3289 = (v3288 * ((v3277 * v3287) - (v3278 * v3286)));
													let v3290 = (v3288 * ((v3278 * v3285) - (v3276 * v3287)));
													let v3291 = (v3288 * ((v3276 * v3286) - (v3277 * v3285)));
													let v3292 = v3125 * 2u + v3149 * 31u;
													let v3293 = wide_from_float(min(max((v3276 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3294 = u32(atomicAdd(&impulse_sums_[v3292 * 2u], i32(v3293.x)));
													let v3295 = (u32((v3294 > (v3293.x ^ 4294967295u))) + vec2u(v3293.y >> 0u, 0u).x);
													if (v3295 != 0u) {
														atomicAdd(&impulse_sums_[v3292 * 2u + 1u], i32(v3295));
													}
													let v3296 = wide_from_float(min(max((v3277 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3297 = u32(atomicAdd(&impulse_sums_[v3292 * 2u + 2u], i32(v3296.x)));
													let v3298 = (u32((v3297 > (v3296.x ^ 4294967295u))) + vec2u(v3296.y >> 0u, 0u).x);
													if (v3298 != 0u) {
														atomicAdd(&impulse_sums_[v3292 * 2u + 3u], i32(v3298));
													}
													let v3299 = wide_from_float(min(max((v3278 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3300 = u32(atomicAdd(&impulse_sums_[v3292 * 2u + 4u], i32(v3299.x)));
													let v3301 = (u32((v3300 > (v3299.x ^ 4294967295u))) + vec2u(v3299.y >> 0u, 0u).x);
													if (v3301 != 0u) {
														atomicAdd(&impulse_sums_[v3292 * 2u + 5u], i32(v3301));
													}
													let v3302 = wide_from_float(min(max((v3289 * 16777216f), (-1e+15f)), 1e+15f));
													let v3303 = u32(atomicAdd(&impulse_sums_[v3292 * 2u + 6u], i32(v3302.x)));
													let v3304 = (u32((v3303 > (v3302.x ^ 4294967295u))) + vec2u(v3302.y >> 0u, 0u).x);
													if (v3304 != 0u) {
														atomicAdd(&impulse_sums_[v3292 * 2u + 7u], i32(v3304));
													}
													let v3305 = wide_from_float(min(max((v3290 * 16777216f), (-1e+15f)), 1e+15f));
													let v3306 = u32(atomicAdd(&impulse_sums_[v3292 * 2u + 8u], i32(v3305.x)));
													let v3307 = (u32((v3306 > (v3305.x ^ 4294967295u))) + vec2u(v3305.y >> 0u, 0u).x);
													if (v3307 != 0u) {
														atomicAdd(&impulse_sums_[v3292 * 2u + 9u], i32(v3307));
													}
													let v3308 = wide_from_float(min(max((v3291 * 16777216f), (-1e+15f)), 1e+15f));
													let v3309 = u32(atomicAdd(&impulse_sums_[v3292 * 2u + 10u], i32(v3308.x)));
													let v3310 = (u32((v3309 > (v3308.x ^ 4294967295u))) + vec2u(v3308.y >> 0u, 0u).x);
													if (v3310 != 0u) {
														atomicAdd(&impulse_sums_[v3292 * 2u + 11u], i32(v3310));
													}
												}
											}
											let v3311 = colliders_[v3280 + 24u];
											v3279 = (v3311.w != 4294967295u);
										}
										if ((v3274 > 0.01f) & v3279) {
											let v3312 = (v3274 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3313 = v3110 + v3149 * 27u;
											let v3314 = colliders_[v3313 + 24u];
											if (v3314.w != 4294967295u) {
												let v3315 = v3126 * 2u + v3314.w * 77u;
												let v3316 = bodies_[v3315 + 4u];
												let v3317 = bodies_[v3315 + 5u];
												let v3318 = (v54 - bitcast<f32>(v3316.y));
												let v3319 = (v55 - bitcast<f32>(v3317.x));
												let v3320 = (v56 - bitcast<f32>(v3317.y));
												let v3321 = ((v3144 * v3319) - (v3142 * v3320));
												let v3322 = ((v3140 * v3320) - (v3144 * v3318));
												let v3323 = ((v3142 * v3318) - (v3140 * v3319));
												let v3324 = bodies_[v3315 + 66u];
												let v3325 = bodies_[v3315 + 67u];
												let v3326 = bodies_[v3315 + 68u];
												let v3327 = bodies_[v3315 + 69u];
												let v3328 = bodies_[v3315 + 70u];
												let v3329 = ((v3321 * (((bitcast<f32>(v3324.y) * v3321) + (v3322 * bitcast<f32>(v3326.x))) + (v3323 * bitcast<f32>(v3327.y)))) + (v3322 * (((bitcast<f32>(v3325.x) * v3321) + (v3322 * bitcast<f32>(v3326.y))) + (v3323 * bitcast<f32>(v3328.x)))));
												let v3330 = v3125 * 2u + v3149 * 31u;
												let v3331 = ((v3312 * (bitcast<f32>(v3324.x) + (v3329 + (v3323 * (((v3321 * bitcast<f32>(v3325.y)) + (v3322 * bitcast<f32>(v3327.x))) + (v3323 * bitcast<f32>(v3328.y))))))) * 16777216f);
												let v3332 = wide_from_float(min(max(v3331, (-1e+15f)), 1e+15f));
												let v3333 = u32(atomicAdd(&impulse_sums_[v3330 * 2u + 12u], i32(v3332.x)));
												let v3334 = (u32((v3333 > (v3332.x ^ 4294967295u))) + vec2u(v3332.y >> 0u, 0u).x);
												if (v3334 != 0u) {
													atomicAdd(&impulse_sums_[v3330 * 2u + 13u], i32(v3334));
												}
												let v3335 = wide_from_float(min(max((v3312 * 16777216f), (-1e+15f)), 1e+15f));
												let v3336 = u32(atomicAdd(&impulse_sums_[v3330 * 2u + 14u], i32(v3335.x)));
												let v3337 = (u32((v3336 > (v3335.x ^ 4294967295u))) + vec2u(v3335.y >> 0u, 0u).x);
												if (v3337 != 0u) {
													atomicAdd(&impulse_sums_[v3330 * 2u + 15u], i32(v3337));
												}
											}
										}
										let v3338 = (v3263 * v3274);
										v3270 = (v3135 - (v3144 * v3338));
										v3271 = (v3136 - (v3142 * v3338));
										v3272 = (v3137 - (v3140 * v3338));
									}
									v3264 = v3272;
									v3265 = v3271;
									v3266 = v3270;
								}
								let v3339 = (v3134 + 1u);
								let v3340 = stack[102u];
								if (v3339 >= v3340) {
									v3131 = v3264;
									v3132 = v3265;
									v3133 = v3266;
									break;
								}
								else {
									v3127 = v3339;
									v3128 = v3266;
									v3129 = v3265;
									v3130 = v3264;
									continue;
								}
							}
							v3106 = v3133;
							v3107 = v3132;
							v3108 = v3131;
						}
						v3102 = v3108;
						v3103 = v3107;
						v3104 = v3106;
					}
					v384 = v3104;
					v385 = v3103;
					v386 = v3102;
					v387 = false;
				}
				var v3341 = v384;
				var v3342 = v385;
				var v3343 = v386;
				if v387 {
					var v3344 = f32();
					var v3345 = f32();
					var v3346 = true;
					if (!(v295 > 0f)) {
						let v3347 = (v58 * 2f);
						let v3348 = ((v3347 * v290) - v293);
						let v3349 = ((v3347 * v289) - v292);
						let v3350 = ((v3347 * v288) - v291);
						let v3351 = (v50 * v50);
						let v3352 = (1f / v3351);
						let v3353 = (((v294 - (sqrt(((v3348 * v3348) + ((v3349 * v3349) + (v3350 * v3350)))) * 2f)) - ((v3352 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v294 - (v3352 * ((v47 * 12f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))))), 0f) * 0.11f));
						v3344 = ((min(max((2f - (sqrt(((v290 * v290) + ((v289 * v289) + (v288 * v288)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3353, 0f));
						v3345 = v3351;
						v3346 = false;
					}
					var v3354 = v3345;
					var v3355 = v3344;
					if v3346 {
						v3354 = (v50 * v50);
						v3355 = (min((0.4f / (sqrt(((v290 * v290) + ((v289 * v289) + (v288 * v288)))) + 1e-06f)), 1f) * (-v295));
					}
					let v3356 = (v3355 * 2f);
					let v3357 = ((v3354 * v48) * v379);
					v3341 = (v64 + (v383 + (v3357 * ((v290 * v3356) - v293))));
					v3342 = (v63 + (v382 + (v3357 * ((v289 * v3356) - v292))));
					v3343 = (v62 + (v381 + (v3357 * ((v288 * v3356) - v291))));
				}
				var v3358 = v3341;
				var v3359 = v3342;
				var v3360 = v3343;
				if v74 {
					let v3361 = neighbor_count_[v38];
					var v3362 = v3343;
					var v3363 = v3342;
					var v3364 = v3341;
					if (v3361 == 4294967295u) {
						let v3365 = signature_[23u].x;
						let v3366 = v3365 + v34;
						let v3367 = point_[v3366];
						let v3368 = (v3367.w + 2654435769u);
						let v3369 = (((v3368 >> 16u) ^ v3368) * 2246822507u);
						let v3370 = (((v3369 >> 13u) ^ v3369) * 3266489909u);
						let v3371 = ((v3370 >> 16u) ^ v3370);
						let v3372 = ((v46 * 3e+01f) * 0.577f);
						let v3373 = (v3372 * ((f32((v3371 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3374 = (v3372 * ((f32(((v3371 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3375 = (v3372 * ((f32(((v3370 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3376 = min(max((1f - (((v3341 * v3375) + ((v3343 * v3373) + (v3342 * v3374))) / max(((v3375 * v3375) + ((v3373 * v3373) + (v3374 * v3374))), 1e-30f))), 0f), 1f);
						v3362 = (v3343 + (v3373 * v3376));
						v3363 = (v3342 + (v3374 * v3376));
						v3364 = (v3341 + (v3375 * v3376));
					}
					let v3377 = (v54 + (v379 * v3362));
					let v3378 = (v55 + (v379 * v3363));
					let v3379 = (v56 + (v379 * v3364));
					let v3380 = bitcast<f32>(signature_[1u].y);
					let v3381 = (v46 * 0.98f);
					var v3382 = v3379;
					var v3383 = v3378;
					var v3384 = v3377;
					var v3385 = v3364;
					var v3386 = v3363;
					var v3387 = v3362;
					if v301 {
						let v3388 = bitcast<f32>(signature_[6u].z);
						let v3389 = bitcast<f32>(signature_[6u].w);
						let v3390 = bitcast<f32>(signature_[7u].x);
						let v3391 = (((v3388 * v3388) + (v3389 * v3389)) + (v3390 * v3390));
						var v3392 = f32();
						var v3393 = f32();
						var v3394 = f32();
						var v3395 = f32();
						var v3396 = f32();
						var v3397 = f32();
						var v3398 = f32();
						var v3399 = f32();
						var v3400 = f32();
						var v3401 = true;
						if (!((abs(v3380) * v3391) < 1e-20f)) {
							let v3402 = sqrt(v3391);
							let v3403 = (v3402 * (-v3380));
							let v3404 = (1f / v3402);
							let v3405 = (v3388 * v3404);
							let v3406 = (v3389 * v3404);
							let v3407 = (v3390 * v3404);
							let v3408 = (abs(v3403) < 0.03f);
							var v3409 = f32();
							var v3410 = true;
							if (!v3408) {
								v3409 = sin(v3403);
								v3410 = false;
							}
							var v3411 = v3409;
							if v3410 {
								v3411 = (v3403 * (1f - ((v3403 * v3403) / 6f)));
							}
							let v3412 = select((1f - cos(v3403)), (v3403 * (v3411 * 0.5f)), v3408);
							let v3413 = bitcast<f32>(signature_[2u].w);
							let v3414 = bitcast<f32>(signature_[3u].x);
							let v3415 = bitcast<f32>(signature_[3u].y);
							let v3416 = ((v3406 * v3415) - (v3407 * v3414));
							let v3417 = ((v3407 * v3413) - (v3405 * v3415));
							let v3418 = ((v3405 * v3414) - (v3406 * v3413));
							let v3419 = bitcast<f32>(signature_[3u].z);
							let v3420 = bitcast<f32>(signature_[3u].w);
							let v3421 = bitcast<f32>(signature_[4u].x);
							let v3422 = ((v3406 * v3421) - (v3407 * v3420));
							let v3423 = ((v3407 * v3419) - (v3405 * v3421));
							let v3424 = ((v3405 * v3420) - (v3406 * v3419));
							let v3425 = bitcast<f32>(signature_[4u].y);
							let v3426 = bitcast<f32>(signature_[4u].z);
							let v3427 = bitcast<f32>(signature_[4u].w);
							let v3428 = ((v3406 * v3427) - (v3407 * v3426));
							let v3429 = ((v3407 * v3425) - (v3405 * v3427));
							let v3430 = ((v3405 * v3426) - (v3406 * v3425));
							v3392 = ((v3427 + (v3411 * v3430)) + (v3412 * ((v3405 * v3429) - (v3406 * v3428))));
							v3393 = ((v3426 + (v3411 * v3429)) + (v3412 * ((v3407 * v3428) - (v3405 * v3430))));
							v3394 = ((v3425 + (v3411 * v3428)) + (v3412 * ((v3406 * v3430) - (v3407 * v3429))));
							v3395 = ((v3421 + (v3411 * v3424)) + (v3412 * ((v3405 * v3423) - (v3406 * v3422))));
							v3396 = ((v3420 + (v3411 * v3423)) + (v3412 * ((v3407 * v3422) - (v3405 * v3424))));
							v3397 = ((v3419 + (v3411 * v3422)) + (v3412 * ((v3406 * v3424) - (v3407 * v3423))));
							v3398 = ((v3413 + (v3411 * v3416)) + (v3412 * ((v3406 * v3418) - (v3407 * v3417))));
							v3399 = ((v3414 + (v3411 * v3417)) + (v3412 * ((v3407 * v3416) - (v3405 * v3418))));
							v3400 = ((v3415 + (v3411 * v3418)) + (v3412 * ((v3405 * v3417) - (v3406 * v3416))));
							v3401 = false;
						}
						var v3431 = v3400;
						var v3432 = v3399;
						var v3433 = v3398;
						var v3434 = v3397;
						var v3435 = v3396;
						var v3436 = v3395;
						var v3437 = v3394;
						var v3438 = v3393;
						var v3439 = v3392;
						if v3401 {
							v3431 = bitcast<f32>(signature_[3u].y);
							v3432 = bitcast<f32>(signature_[3u].x);
							v3433 = bitcast<f32>(signature_[2u].w);
							v3434 = bitcast<f32>(signature_[3u].z);
							v3435 = bitcast<f32>(signature_[3u].w);
							v3436 = bitcast<f32>(signature_[4u].x);
							v3437 = bitcast<f32>(signature_[4u].y);
							v3438 = bitcast<f32>(signature_[4u].z);
							v3439 = bitcast<f32>(signature_[4u].w);
						}
						let v3440 = bitcast<f32>(signature_[5u].w);
						let v3441 = bitcast<f32>(signature_[6u].x);
						let v3442 = bitcast<f32>(signature_[6u].y);
						let v3443 = (bitcast<f32>(signature_[5u].x) - (v3380 * v3440));
						let v3444 = (bitcast<f32>(signature_[5u].y) - (v3380 * v3441));
						let v3445 = (bitcast<f32>(signature_[5u].z) - (v3380 * v3442));
						let v3446 = (v3377 - v3443);
						let v3447 = (v3378 - v3444);
						let v3448 = (v3379 - v3445);
						let v3449 = (((v3433 * v3446) + (v3432 * v3447)) + (v3431 * v3448));
						let v3450 = (((v3434 * v3446) + (v3435 * v3447)) + (v3436 * v3448));
						let v3451 = (((v3437 * v3446) + (v3438 * v3447)) + (v3439 * v3448));
						let v3452 = max((bitcast<f32>(signature_[7u].y) - v3381), 0f);
						let v3453 = max((bitcast<f32>(signature_[7u].z) - v3381), 0f);
						let v3454 = max((bitcast<f32>(signature_[7u].w) - v3381), 0f);
						var v3455 = v3379;
						var v3456 = v3378;
						var v3457 = v3377;
						var v3458 = v3364;
						var v3459 = v3363;
						var v3460 = v3362;
						if ((!(abs(v3451) <= v3454)) | ((!(abs(v3449) <= v3452)) | (!(abs(v3450) <= v3453)))) {
							let v3461 = min(max(v3449, (-v3452)), v3452);
							let v3462 = min(max(v3450, (-v3453)), v3453);
							let v3463 = min(max(v3451, (-v3454)), v3454);
							let v3464 = ((v3437 * v3463) + ((v3433 * v3461) + (v3434 * v3462)));
							let v3465 = ((v3438 * v3463) + ((v3432 * v3461) + (v3435 * v3462)));
							let v3466 = ((v3439 * v3463) + ((v3431 * v3461) + (v3436 * v3462)));
							let v3467 = (v3440 + ((v3389 * v3466) - (v3390 * v3465)));
							let v3468 = (v3441 + ((v3390 * v3464) - (v3388 * v3466)));
							let v3469 = (v3442 + ((v3388 * v3465) - (v3389 * v3464)));
							let v3470 = (v3362 - v3467);
							let v3471 = (v3363 - v3468);
							let v3472 = (v3364 - v3469);
							let v3473 = (select((-0f), 1f, (v3461 == v3449)) * ((v3431 * v3472) + ((v3433 * v3470) + (v3432 * v3471))));
							let v3474 = (select((-0f), 1f, (v3462 == v3450)) * ((v3436 * v3472) + ((v3434 * v3470) + (v3435 * v3471))));
							let v3475 = (select((-0f), 1f, (v3463 == v3451)) * ((v3439 * v3472) + ((v3437 * v3470) + (v3438 * v3471))));
							v3455 = (v3445 + v3466);
							v3456 = (v3444 + v3465);
							v3457 = (v3443 + v3464);
							v3458 = (v3469 + ((v3439 * v3475) + ((v3431 * v3473) + (v3436 * v3474))));
							v3459 = (v3468 + ((v3438 * v3475) + ((v3432 * v3473) + (v3435 * v3474))));
							v3460 = (v3467 + ((v3437 * v3475) + ((v3433 * v3473) + (v3434 * v3474))));
						}
						v3382 = v3455;
						v3383 = v3456;
						v3384 = v3457;
						v3385 = v3458;
						v3386 = v3459;
						v3387 = v3460;
					}
					var v3476 = true;
					if v368 {
						let v3477 = (v3384 - v54);
						let v3478 = (v3383 - v55);
						let v3479 = (v3382 - v56);
						let v3480 = v367 * 2u + v34;
						let v3481 = nearby_[v3480];
						let v3482 = (bitcast<f32>(v3481.y) - sqrt((((v3477 * v3477) + (v3478 * v3478)) + (v3479 * v3479))));
						var v3483 = true;
						if (!(v3482 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3484 = signature_[24u].x;
							let v3485 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3486 = v3484 * 4u + v3485;
							near_colliders_[v3486] = v34;
							v3483 = false;
						}
						var v3487 = false;
						if v3483 {
							nearby_[v3480].y = bitcast<u32>(v3482);
							v3487 = true;
						}
						v3476 = v3487;
					}
					var v3488 = v3362;
					var v3489 = v3363;
					var v3490 = v3364;
					if v3476 {
						let v3491 = signature_[23u].x;
						let v3492 = v3491 + v34;
						point_[v3492].x = bitcast<u32>(v3384);
						point_[v3492].y = bitcast<u32>(v3383);
						point_[v3492].z = bitcast<u32>(v3382);
						v3488 = v3387;
						v3489 = v3386;
						v3490 = v3385;
					}
					v3358 = min(max(v3490, (-1e+15f)), 1e+15f);
					v3359 = min(max(v3489, (-1e+15f)), 1e+15f);
					v3360 = min(max(v3488, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3358;
				v42 = v3359;
				v43 = v3360;
				v44 = true;
				v45 = false;
			}
			var v3493 = v40;
			var v3494 = v41;
			var v3495 = v42;
			var v3496 = v43;
			var v3497 = v44;
			if v45 {
				var v3498 = u32();
				var v3499 = v44;
				if (signature_[19u].z < 2u) {
					let v3500 = signature_[24u].z;
					let v3501 = v3500 + v34;
					let v3502 = motion_[v3501];
					v3498 = v3502.w;
					v3499 = true;
				}
				v3493 = v3498;
				v3494 = 0f;
				v3495 = 0f;
				v3496 = 0f;
				v3497 = v3499;
			}
			if v3497 {
				let v3503 = signature_[25u].x;
				let v3504 = v3503 + v34;
				motion_next_[v3504] = vec4u(bitcast<u32>(v3496), bitcast<u32>(v3495), bitcast<u32>(v3494), v3493);
			}
		}
	}
}
